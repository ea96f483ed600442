#pragma once

#include "core/solver/search/gauge.h"
#include "core/solver/search/packed_code.h"

#include <array>

// The only vector code: it marks a block of guesses against one secret at a time.
namespace guesswork::solver::search {

inline constexpr int blockLanes = 32;
/// Pegs are counted in the high half of a byte, which leaves the low half for black marks.
inline constexpr int pegUnit = 16;

struct alignas(blockLanes) Block {
    using Row = std::array<std::uint8_t, blockLanes>;
    std::array<Row, mostPegs> symbols;
    /// pegUnit for each earlier peg of the same symbol, plus 1: a Probe above this has a peg to spare.
    std::array<Row, mostPegs> earlier;
};

/// A secret as tables. For a place and a symbol guessed there: pegUnit for each of the secret's pegs of
/// that symbol, plus 1 if one stands in that place.
struct alignas(16) Probe {
    using Table = std::array<std::uint8_t, 16>;
    std::array<Table, mostPegs> tables;
};

using BlockCosts = std::array<Cost, blockLanes>;

struct Sweep {
    const memo::Rules& rules;
    std::span<const Block> blocks;
    std::span<const Probe> secrets;
    const Gauge& gauge;
};

/// The index of the first block with a guess that costs less than `bar`, or else the number of blocks.
/// Those of its `costs` that are under `bar` are exact, and the others are at least `bar`.
int firstBlockUnder(const Sweep& sweep, Cost bar, BlockCosts& costs);

/// The instruction sets that the kernel was built for and this processor has, best first.
std::vector<std::int64_t> vectorTargets();
/// For tests: holds the whole process to one of vectorTargets(), or with 0 frees it again.
void useVectorTarget(std::int64_t target);

} // namespace guesswork::solver::search
