#pragma once

#include "core/solver/search/relabelling.h"

namespace guesswork::solver::search {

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
