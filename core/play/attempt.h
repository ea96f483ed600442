#pragma once

#include <cstdint>

namespace guesswork {

/// What the statistics need to know of a round, beyond its moves.
struct Attempt {
    std::uint64_t id = 0; ///< See GameResult::game. 0 until it is drawn.
    bool hinted = false;
    bool counted = false; ///< Its end has been reported.
};

} // namespace guesswork
