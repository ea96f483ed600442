#pragma once

#include "core/memo/view.h"
#include "core/solver/search/symmetry.h"

namespace guesswork::solver::search {

/// Where a game stands after some rows.
struct Position {
    /// Before the first row.
    explicit Position(const memo::Rules& rulesOfGame);
    Position(const memo::Rules& rulesOfGame, std::span<const memo::Row> played);

    /// Once `guess` has got the marks that leave `part` of the secrets.
    [[nodiscard]] Position after(const PackedCode& guess, Codes part) const;

    [[nodiscard]] int size() const { return static_cast<int>(secrets.size()); }

    memo::Rules rules;
    std::vector<memo::Row> rows;     ///< Only those that ruled something out.
    std::vector<PackedCode> secrets; ///< The codes that fit, in symbol order.
    Symmetry symmetry;

private:
    Position(const Position& before, const PackedCode& guess, Codes part);
};

} // namespace guesswork::solver::search
