#pragma once

#include "core/play/board_view.h"
#include "ui/theme/theme.h"
#include "ui/widgets/label.h"

#include <QCoreApplication>

namespace guesswork::ui {

/// Hangman's rules and refusals, put into words.
class HangmanText {
    Q_DECLARE_TR_FUNCTIONS(HangmanText)
public:
    static QString rulesName(const hangman::Rules& rules);
    static QString refusal(const hangman::SecretFault& fault);
    /// What came of the last letter, and what to do now.
    static Message reply(const hangman::Answer& answer, const hangman::View& view);
    static QString working(const solver::WordReasoning& reasoning);
    /// For a child, so it has no figures.
    static QString hint(const solver::LetterAdvice& advice, const text::Writing& writing);
    /// For a demonstration, whose point the figures are.
    static QString reasonFor(const solver::LetterAdvice& advice, const text::Writing& writing);
    static QString slips(const std::vector<hangman::Slip>& slips, const text::Writing& writing);
    static QString waitingLetter(const std::u32string& waiting, const text::Alphabet& alphabet);
    static QStringList howToPlay(const hangman::Rules& rules, Picture picture);
    static QString keys();
};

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
