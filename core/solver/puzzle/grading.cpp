#include "core/solver/puzzle/grading.h"

#include "core/solver/puzzle/notes.h"

#include <algorithm>
#include <cstdlib>

namespace guesswork::solver::puzzle {

int placesGivenAway(std::span<const memo::Row> rows) {
    memo::PerPeg<bool> given(memo::pegsRange.most);
    for (const memo::Row& row : rows) {
        for (int place = 0; place < row.marks.size(); ++place) {
            given[place] |= row.marks[place] == memo::Mark::Black;
        }
    }
    return given.count(true);
}

Difficulty difficultyOf(const CodeTable& table, std::span<const memo::Row> rows) {
    using enum Difficulty;
    // With marks by position, every puzzle can be solved one row at a time. So grade it by how much is left
    // to work out instead.
    if (table.rules().marking == memo::Marking::Positions) {
        const int given = placesGivenAway(rows);
        if (given == 0) {
            return Hard;
        }
        return 2 * given >= table.rules().pegs ? Easy : Medium;
    }
    Notes notes(table);
    notes.count(rows);
    if (notes.isSolved()) {
        return Easy;
    }
    notes.tryCases(rows);
    return notes.isSolved() ? Medium : Hard;
}

Shortfall Shortfall::of(const Puzzle& puzzle, Difficulty level, Difficulty wanted, const memo::Rules& rules) {
    return {std::abs(static_cast<int>(level) - static_cast<int>(wanted)),
            std::max(0, static_cast<int>(puzzle.rows.size()) - rules.rows)};
}

} // namespace guesswork::solver::puzzle
