#pragma once

#include "core/hangman/answer.h"
#include "core/hangman/secret.h"
#include "core/hangman/view.h"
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
    static QStringList howToPlay(const hangman::Rules& rules);
    static QString keys();
};

} // namespace guesswork::ui
