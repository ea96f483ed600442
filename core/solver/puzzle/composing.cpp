#include "core/solver/puzzle/composing.h"

#include "core/solver/puzzle/grading.h"
#include "core/solver/puzzle/notes.h"

#include <cstdlib>

namespace guesswork::solver::puzzle {
namespace {

class PuzzleBuilder {
public:
    PuzzleBuilder(const CodeTable& table, const memo::Code& solution)
        : table_(table), puzzle_{{}, solution}, left_{table.all()}, notes_(table) {}

    [[nodiscard]] bool isComplete() const { return isSingle(left_.back()); }

    void addRow(int bias, Random& random) {
        memo::Row best = usefulRow(random);
        int bestWorth = bias == 0 ? 0 : bias * helpFrom(best);
        for (int other = 0; other < std::abs(bias); ++other) {
            const memo::Row row = usefulRow(random);
            if (const int worth = bias * helpFrom(row); worth > bestWorth) {
                best = row;
                bestWorth = worth;
            }
        }
        puzzle_.rows.push_back(best);
        left_.push_back(table_.fitting(left_.back(), best));
        if (bias != 0 && isCounted()) {
            notes_.count(puzzle_.rows);
        }
    }

    /// Tries to drop later rows first, since they were chosen based on the earlier ones.
    [[nodiscard]] Puzzle withoutSpareRows() const {
        Puzzle puzzle = puzzle_;
        for (std::size_t row = puzzle.rows.size(); row-- > 0;) {
            if (isSingle(table_.fitting(left_[row], std::span(puzzle.rows).subspan(row + 1)))) {
                puzzle.rows.erase(puzzle.rows.begin() + static_cast<std::ptrdiff_t>(row));
            }
        }
        return puzzle;
    }

private:
    [[nodiscard]] bool isCounted() const { return table_.rules().marking == memo::Marking::Counts; }

    /// A row that rules out some code. There is always one: any wrong code rules itself out.
    [[nodiscard]] memo::Row usefulRow(Random& random) const {
        const CodeSet& left = left_.back();
        while (true) {
            const memo::Code& guess = table_.codes()[random.below(static_cast<int>(table_.codes().size()))];
            const memo::Row row{guess, memo::score(puzzle_.solution, guess, table_.rules().marking)};
            if (guess != puzzle_.solution && table_.fitting(left, row) != left) {
                return row;
            }
        }
    }

    [[nodiscard]] int helpFrom(const memo::Row& row) const {
        if (isCounted()) {
            return notes_.yieldOf(row);
        }
        std::vector<memo::Row> rows = puzzle_.rows;
        rows.push_back(row);
        return placesGivenAway(rows);
    }

    const CodeTable& table_;
    Puzzle puzzle_;
    std::vector<CodeSet> left_; ///< [n]: the codes that fit the first n rows.
    Notes notes_;
};

} // namespace

Puzzle compose(const CodeTable& table, const memo::Code& solution, int bias, Random& random) {
    PuzzleBuilder builder(table, solution);
    while (!builder.isComplete()) {
        builder.addRow(bias, random);
    }
    return builder.withoutSpareRows();
}

} // namespace guesswork::solver::puzzle
