#pragma once

#include "core/solver/puzzle/code_table.h"

namespace guesswork::solver::puzzle {

/// What a person keeps on paper: the symbols that each place may still hold, and how often each symbol
/// may occur at least and at most.
class Notes {
public:
    explicit Notes(const CodeTable& table);

    /// Crosses out all that follows from the notes and any one row, until nothing more does.
    void readSingly(std::span<const memo::Row> rows);
    /// Crosses out, once, all that follows from the notes as they stand and any two rows.
    void comparePairs(std::span<const memo::Row> rows);

    /// How many entries one reading of `row` would cross out.
    [[nodiscard]] int yieldOf(const memo::Row& row) const;
    [[nodiscard]] bool isSolved() const { return isSingle(allowed_); }

private:
    /// Crosses out what is true of none of `codes`, and tells whether there was any such entry.
    bool keepOnly(const CodeSet& codes);

    const CodeTable& table_;
    std::vector<Statement> open_; ///< The entries that are not crossed out.
    CodeSet allowed_;             ///< The codes of which no crossed-out entry is true.
};

} // namespace guesswork::solver::puzzle
