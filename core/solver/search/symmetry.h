#pragma once

#include "core/solver/search/relabelling.h"

namespace guesswork::solver::search {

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
