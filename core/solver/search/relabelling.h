#pragma once

#include "core/solver/search/packed_code.h"

#include <array>

namespace guesswork::solver::search {

/// A permutation of the places and of the symbols. It maps any position to an equally hard one.
struct Relabelling {
    static constexpr memo::Symbol unnamed = 0xF;

    std::array<std::uint8_t, mostPegs> sources; ///< For each place, the place its peg comes from.
    std::array<memo::Symbol, mostSymbols> names;

    /// Every permutation of the places, identity first, with all symbols `unnamed`.
    static std::vector<Relabelling> allOrders(int pegs);

    /// A symbol without a new name keeps its own.
    [[nodiscard]] memo::Code of(const memo::Code& code) const;
};

/// A relabelling that maps `from` onto `to`, or nullopt if there is none.
std::optional<Relabelling> relabellingBetween(Codes from, Codes to, const memo::Rules& rules);

} // namespace guesswork::solver::search
