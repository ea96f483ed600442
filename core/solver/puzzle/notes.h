#pragma once

#include "core/solver/puzzle/code_table.h"

namespace guesswork::solver::puzzle {

/// What a person keeps on paper: the symbols that each place may still hold, and how often each symbol
/// may occur at least and at most.
class Notes {
public:
    explicit Notes(const CodeTable& table);

    /// Crosses out by counting alone, one row at a time: once a row's marks are accounted for, its other
    /// pegs earn none, and if just enough pegs are left to earn them, they all do.
    void count(std::span<const memo::Row> rows);
    /// Crosses out all that follows from trying the cases of any one row against the notes.
    void tryCases(std::span<const memo::Row> rows);

    /// How much counting would settle in `row` at once.
    [[nodiscard]] int yieldOf(const memo::Row& row) const;
    [[nodiscard]] bool isSolved() const { return isSingle(allowed_); }

private:
    [[nodiscard]] std::vector<Statement> refutedByCounting(const memo::Row& row) const;
    /// Goes round the rows until none refutes anything more.
    template <typename Refute>
    void crossOut(std::span<const memo::Row> rows, Refute refute);

    const CodeTable& table_;
    CodeSet allowed_; ///< The codes of which nothing that is crossed out is true.
};

} // namespace guesswork::solver::puzzle
