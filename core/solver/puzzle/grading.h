#pragma once

#include "core/solver/puzzle/code_table.h"
#include "core/solver/puzzles.h"

namespace guesswork::solver::puzzle {

/// The number of places in which some row has a black mark. Only for Marking::Positions.
int placesGivenAway(std::span<const memo::Row> rows);

/// `rows` must have exactly one solution.
Difficulty difficultyOf(const CodeTable& table, std::span<const memo::Row> rows);

/// How far a puzzle is from what was requested. Compares by level first, then by length.
struct Shortfall {
    int levels = 0;
    int extraRows = 0;

    static Shortfall of(const Puzzle& puzzle, Difficulty level, Difficulty wanted, const memo::Rules& rules);

    auto operator<=>(const Shortfall&) const = default;
};

} // namespace guesswork::solver::puzzle
