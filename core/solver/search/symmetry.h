#pragma once

#include "core/solver/search/packed_code.h"

#include <array>

namespace guesswork::solver::search {

/// A reordering of the places together with a renaming of the symbols.
struct Relabelling {
    static constexpr memo::Symbol unnamed = 0xF;

    std::array<std::uint8_t, mostPegs> sources; ///< For each place, the one whose peg it takes.
    std::array<memo::Symbol, mostSymbols> names;

    /// Every order of the places, the plain one first, with no symbol named yet.
    static std::vector<Relabelling> allOrders(int pegs);

    /// A symbol without a new name keeps its own.
    [[nodiscard]] memo::Code of(const memo::Code& code) const;
};

/// The symbols that it makes no sense to tell apart.
struct SpareSymbols {
    SymbolSet unplayed;   ///< In no guess so far, and not eliminated.
    SymbolSet eliminated; ///< In none of the codes that are left.

    auto operator<=>(const SpareSymbols&) const = default;
};

/// What makes guesses equivalent after the rows so far. Only the first of each kind need be tried.
class Symmetry {
public:
    /// Before the first row.
    explicit Symmetry(const memo::Rules& rules);

    /// Once `guess` has got the marks that leave `part`.
    [[nodiscard]] Symmetry after(const memo::Rules& rules, const PackedCode& guess, Codes part) const;

    [[nodiscard]] SpareSymbols spare() const;
    [[nodiscard]] bool movesPlaces() const { return !relabellings_.empty(); }
    /// False if moving places turns `guess` into an equivalent one that comes earlier.
    [[nodiscard]] bool isFirstOfKind(const memo::Rules& rules, const PackedCode& guess) const;

private:
    Symmetry() = default;

    SymbolSet unplayed_ = 0;
    SymbolSet eliminated_ = 0;
    /// Those that move a place and leave every row as it is. They name exactly the played symbols.
    std::vector<Relabelling> relabellings_;
};

} // namespace guesswork::solver::search
