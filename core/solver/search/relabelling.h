#pragma once

#include "core/solver/search/packed_code.h"

#include <array>

namespace guesswork::solver::search {

/// A reordering of the places together with a renaming of the symbols. It changes no game's difficulty.
struct Relabelling {
    static constexpr memo::Symbol unnamed = 0xF;

    std::array<std::uint8_t, mostPegs> sources; ///< For each place, the one whose peg it takes.
    std::array<memo::Symbol, mostSymbols> names;

    /// Every order of the places, the plain one first, with no symbol named yet.
    static std::vector<Relabelling> allOrders(int pegs);

    /// A symbol without a new name keeps its own.
    [[nodiscard]] memo::Code of(const memo::Code& code) const;
};

/// One that turns `from` into `to`, if any does.
std::optional<Relabelling> relabellingBetween(Codes from, Codes to, const memo::Rules& rules);

} // namespace guesswork::solver::search
