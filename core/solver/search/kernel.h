#pragma once

#include "core/solver/search/cost_model.h"
#include "core/solver/search/packed_code.h"

#include <array>

// The solver's only SIMD code: it marks a block of guesses against one secret at a time.
namespace guesswork::solver::search {

inline constexpr int blockLanes = 32;
/// Pegs are counted in the high half of a byte, which leaves the low half for black marks.
inline constexpr int pegUnit = 16;

struct alignas(blockLanes) Block {
    using Row = std::array<std::uint8_t, blockLanes>;
    std::array<Row, mostPegs> symbols;
    /// pegUnit * (earlier pegs of the same symbol) + 1. A greater PackedSecret entry means an unmatched peg.
    std::array<Row, mostPegs> earlier;
};

/// A secret as lookup tables. tables[place][symbol] is pegUnit times the symbol's count in the secret, plus 1
/// if the secret has that symbol in that place.
struct alignas(16) PackedSecret {
    using Table = std::array<std::uint8_t, 16>;
    std::array<Table, mostPegs> tables;
};

using BlockCosts = std::array<Cost, blockLanes>;

struct Batch {
    const memo::Rules& rules;
    std::span<const Block> blocks;
    std::span<const PackedSecret> secrets;
    const CostModel& costModel;
};

/// Returns the index of the first block with a guess cheaper than `cutoff`, or the number of blocks if there
/// is none. That block's `costs` are exact if below `cutoff`, and at least `cutoff` otherwise.
int firstBlockUnder(const Batch& batch, Cost cutoff, BlockCosts& costs);

/// The instruction sets that the kernel was built for and this processor has, best first.
std::vector<std::int64_t> vectorTargets();
/// For tests: makes the whole process use one of vectorTargets(). 0 restores the default.
void useVectorTarget(std::int64_t target);

} // namespace guesswork::solver::search
