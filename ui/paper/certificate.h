#pragma once

#include "core/play/progress.h"
#include "ui/paper/document.h"

#include <QDate>

namespace guesswork::ui::paper {

/// For walking the whole trail.
class Certificate {
    Q_DECLARE_TR_FUNCTIONS(Certificate)
public:
    /// One page, in the language of the window. Without a name it has a line to write one on.
    static Document of(const QString& name, const Progress& progress, QDate date, Paper paper);
};

} // namespace guesswork::ui::paper
