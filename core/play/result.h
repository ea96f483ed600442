#pragma once

#include "core/hangman/rules.h"
#include "core/memo/rules.h"

#include <cstdint>
#include <variant>

namespace guesswork {

using AnyRules = std::variant<hangman::Rules, memo::Rules>;

/// How a game that one player played against the computer came out.
struct GameResult {
    /// Drawn at random for each game. A game that ends twice, after a move was lost or taken back, counts
    /// once.
    std::uint64_t game = 0;
    AnyRules rules;
    bool won = false;
    int guesses = 0; ///< Rows, or letters.
    bool hinted = false;

    bool operator==(const GameResult&) const = default;
};

} // namespace guesswork
