#pragma once

#include "core/play/board_view.h"

#include <QCoreApplication>

namespace guesswork::ui {

/// What a screen reader is told as one view of a word game follows another.
class HangmanNews {
    Q_DECLARE_TR_FUNCTIONS(HangmanNews)
public:
    /// `step` is the line that says what to do, or empty if that is no news.
    static QStringList between(const HangmanBoardView& before, const HangmanBoardView& now,
                               const QString& step);

private:
    static QString word(const hangman::View& view);
};

} // namespace guesswork::ui
