#pragma once

#include "core/play/board_id.h"

#include <cstdint>

namespace guesswork {

/// What the statistics and the team scores need to know about a round, besides its moves.
struct Attempt {
    std::uint64_t id = 0;    ///< Random. It is 0 only on a board that has no round yet.
    bool hinted = false;     ///< The guesser has had help of any kind.
    bool counted = false;    ///< The results log holds a result for this round.
    bool secretSeen = false; ///< The teacher's window has shown the secret.
    bool hasCode = false;    ///< The round came from a game code, or its code has been shown.
    bool isPractice = false; ///< A second try at a game. The statistics leave it out.

    bool operator==(const Attempt&) const = default;
};

/// Wins in a row on one board, of the games that count in the statistics.
struct Streak {
    int wins = 0;
    std::uint64_t lastRound = 0; ///< The Attempt::id of the last result, which may still be withdrawn.
    int before = 0;              ///< The wins before that result.
};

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
