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

/// Two classes of symbols. Within each class, the symbols are interchangeable.
struct SpareSymbols {
    SymbolSet unplayed;   ///< In no guess so far, and not eliminated.
    SymbolSet eliminated; ///< In none of the codes that are left.

    auto operator<=>(const SpareSymbols&) const = default;
};

/// Tracks which guesses are equivalent after the rows so far, so that only one of each class is tried.
class Symmetry {
public:
    explicit Symmetry(const memo::Rules& rules);

    /// The symmetry after `guess` gets the marks that narrow the secrets to `part`.
    [[nodiscard]] Symmetry after(const memo::Rules& rules, const PackedCode& guess, Codes part) const;

    [[nodiscard]] SpareSymbols spare() const;
    [[nodiscard]] bool movesPlaces() const { return !relabellings_.empty(); }
    /// False if permuting the places gives an equivalent guess that is earlier in symbol order.
    [[nodiscard]] bool isCanonical(const memo::Rules& rules, const PackedCode& guess) const;

private:
    Symmetry() = default;

    SymbolSet unplayed_ = 0;
    SymbolSet eliminated_ = 0;
    /// The relabellings that move a place but leave every row unchanged. They name only the played symbols.
    std::vector<Relabelling> relabellings_;
};

} // namespace guesswork::solver::search
