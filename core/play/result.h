#pragma once

#include "core/play/board_id.h"

#include <cstdint>

namespace guesswork {

/// How a game that one player played against the computer came out.
struct GameResult {
    std::uint64_t game = 0; ///< Attempt::id. Of several entries for one game, only the last counts.
    AnyRules rules;
    bool won = false;
    int guesses = 0; ///< Rows, or letters.
    bool hinted = false;

    bool operator==(const GameResult&) const = default;
};

/// Cancels a game's result, because the game is being played again after an undo.
struct Withdrawal {
    std::uint64_t game = 0;

    bool operator==(const Withdrawal&) const = default;
};

/// Nothing before it counts.
struct Reset {
    bool operator==(const Reset&) const = default;
};

using LogEntry = std::variant<GameResult, Withdrawal, Reset>;

} // namespace guesswork
