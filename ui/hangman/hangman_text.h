#pragma once

#include "core/play/board_view.h"
#include "ui/theme/display_options.h"
#include "ui/widgets/label.h"

#include <QCoreApplication>

namespace guesswork::ui {

/// Hangman's rules and refusals, put into words.
class HangmanText {
    Q_DECLARE_TR_FUNCTIONS(HangmanText)
public:
    static QString rulesName(const hangman::Rules& rules, Picture picture);
    static QString refusal(const hangman::SecretFault& fault);
    /// What came of the last letter, and what to do now.
    static Message reply(const hangman::Answer& answer, const hangman::View& view);
    static QString working(const solver::WordReasoning& reasoning);
    static QString hint(const solver::LetterAdvice& advice);
    static QString slips(const std::vector<hangman::Slip>& slips);
    static QStringList howToPlay(const hangman::Rules& rules, Picture picture);
    static QString keys();
};

} // namespace guesswork::ui
