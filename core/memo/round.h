#pragma once

#include "core/memo/view.h"

#include <optional>
#include <vector>

namespace guesswork::memo {

/// One game of Memo, in colours or digits: a secret, and the rows guessed so far.
class Round {
public:
    /// Throws std::invalid_argument unless `secret` is valid under `rules`.
    Round(const Rules& rules, const Code& secret);

    /// Scores the next row. An invalid guess, or one after the end, has no marks and costs no row.
    std::optional<Marks> guess(const Code& code);

    /// Brings back the secret of a lost digit grid. It does nothing while the game is on.
    void reveal();
    /// Shows the secret whatever the board, and so loses a game that is on.
    void giveUp() { revealed_ = true; }
    /// Undoes giving up or else the last row. True if it was a row.
    bool takeBack();

    [[nodiscard]] Outcome outcome() const;
    [[nodiscard]] bool hasMoves() const { return !rows_.empty(); }
    [[nodiscard]] bool isRevealed() const { return revealed_; }
    [[nodiscard]] View view() const;
    /// For the teacher's window, a game code or a saved game; never for a board.
    [[nodiscard]] const Code& disclose() const { return secret_; }

private:
    /// By the rows alone.
    [[nodiscard]] Outcome playedOut() const;
    Rules rules_;
    Code secret_;
    std::vector<Row> rows_;
    bool revealed_ = false;
};

} // namespace guesswork::memo
