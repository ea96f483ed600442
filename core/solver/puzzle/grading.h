#pragma once

#include "core/solver/puzzle/code_table.h"
#include "core/solver/puzzle/puzzles.h"

namespace guesswork::solver::puzzle {

/// Models a human solver's notes: the symbols still possible in each place, and the minimum and maximum count
/// of each symbol.
class Notes {
public:
    explicit Notes(const CodeTable& table);

    /// Crosses out by counting alone, one row at a time: once a row's marks are accounted for, its other
    /// pegs earn none, and if just enough pegs are left to earn them, they all do.
    void count(std::span<const memo::Row> rows);
    /// Crosses out everything that follows from checking any single row, case by case, against the notes.
    void tryCases(std::span<const memo::Row> rows);

    /// How many statements one pass of counting over `row` would decide.
    [[nodiscard]] int yieldOf(const memo::Row& row) const;
    [[nodiscard]] bool isSolved() const { return isSingle(allowed_); }

private:
    [[nodiscard]] std::vector<Statement> refutedByCounting(const memo::Row& row) const;
    /// Cycles through the rows until none of them refutes anything new.
    template <typename Refute>
    void crossOut(std::span<const memo::Row> rows, Refute refute);

    const CodeTable& table_;
    CodeSet allowed_; ///< The codes that are consistent with the notes.
};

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
