#pragma once

#include "core/words/sifting.h"

#include <QCoreApplication>

class QComboBox;

namespace guesswork::ui {

/// User-facing messages for word list errors.
class ListText {
    Q_DECLARE_TR_FUNCTIONS(ListText)
public:
    static QString fault(const words::ImportFault& fault);
    static QString reason(const words::Skipped& skipped);
    static QString place(int place, words::PlaceUnit unit);
    static QString question(const words::Question& question);
    /// Names the one choice that an answer makes.
    static QString answer(const words::Choices& one);
    static QString separator(words::Separator separator);
};

/// Offers every language that a list may be in, with its tag as the item's data.
QComboBox* languageBox(const std::string& current, QWidget* parent);

/// A language of the window in its own words, and any other in those of the window.
QString languageName(const std::string& tag);

} // namespace guesswork::ui
