#pragma once

#include "ui/board/report_text.h"

namespace guesswork::ui {

/// The end of a word game, put into words. It judges no letter, since only the player knows what the clue or
/// the picture told them.
class HangmanReport {
    Q_DECLARE_TR_FUNCTIONS(HangmanReport)
public:
    /// None while the game is on. `name` is the board's.
    static std::optional<Report> of(const HangmanBoardView& board, const QString& name);
};

} // namespace guesswork::ui
