#pragma once

#include "core/play/board_view.h"
#include "ui/widgets/label.h"

#include <QCoreApplication>

namespace guesswork::ui {

/// Memo's rules, marks and refusals, put into words.
class MemoText {
    Q_DECLARE_TR_FUNCTIONS(MemoText)
public:
    static QString symbolNames(const memo::Code& code, const memo::Rules& rules);
    /// How hard the rules are and their name, for a button.
    static QString title(const memo::Rules& rules);
    /// With the numbers of pegs, symbols and rows.
    static QString rulesName(const memo::Rules& rules);
    /// With what sets the rules apart, for a menu.
    static QString rulesInFull(const memo::Rules& rules);
    static QString marksInWords(const memo::Marks& marks, const memo::Rules& rules);
    /// How each symbol of a guess earned its mark. The sentences hold pegs.
    static QStringList pegByPeg(const memo::Code& secret, const memo::Code& guess);

    static Message result(const memo::View& view);
    /// What is wrong with the row being entered or the last key, if anything.
    static std::optional<Message> trouble(const MemoBoardView& board);
    static QString guessingStep(const MemoBoardView& board);

    static QStringList howToPlay(const memo::Rules& rules);
    static QString keys(const memo::Rules& rules);
};

} // namespace guesswork::ui
