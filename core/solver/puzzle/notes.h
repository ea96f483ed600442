#pragma once

#include "core/solver/puzzle/code_table.h"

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

} // namespace guesswork::solver::puzzle
