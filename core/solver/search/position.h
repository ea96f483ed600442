#pragma once

#include "core/memo/view.h"
#include "core/solver/search/symmetry.h"

namespace guesswork::solver::search {

/// The state of a game after some rows.
struct Position {
    explicit Position(const memo::Rules& rulesOfGame);
    Position(const memo::Rules& rulesOfGame, std::span<const memo::Row> played);

    /// The position after `guess` gets the marks that narrow the secrets to `part`.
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
