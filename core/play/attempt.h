#pragma once

#include <cstdint>

namespace guesswork {

/// What the statistics and the team scores need to know about a round, besides its moves.
struct Attempt {
    std::uint64_t id = 0;    ///< Random. It is 0 only on a board that has no round yet.
    bool hinted = false;     ///< The guesser has had help of any kind.
    bool counted = false;    ///< The results log holds a result for this round.
    bool secretSeen = false; ///< The teacher's window has shown the secret.
    bool hasCode = false;    ///< The round came from a game code, or its code has been shown.
};

} // namespace guesswork
