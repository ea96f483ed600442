#pragma once

#include "core/play/keepsakes.h"
#include "core/play/progress.h"

#include <QCoreApplication>

namespace guesswork::ui {

class TrailText {
    Q_DECLARE_TR_FUNCTIONS(TrailText)
public:
    /// "The meadow: Read the marks"
    static QString land(int chapter);
    /// For a screen reader.
    static QString stop(int number, const Progress& progress);
    /// What Pip says while waiting at the next stop.
    static QString remark(const Progress& progress);
    static QString keepsakeName(int chapter);
    static QString keepsakeUse(const Keepsake& keepsake, bool isWorn);
    static QString stars(int won, int most);
};

} // namespace guesswork::ui
