#include "core/solver/puzzle/puzzle_generator.h"

#include "core/solver/puzzle/grading.h"

#include <algorithm>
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

constexpr int mostBias = 24;
constexpr Range attemptLimitRange{4, 256};

/// How many puzzles of the right level to try in search of one that fits the board. Large rules get fewer
/// tries, since each takes longer.
int choicesOfLength(const CodeTable& table) {
    return std::clamp(8192 / static_cast<int>(table.all().size()), 2, 32);
}

struct Attempt {
    Puzzle puzzle;
    Shortfall shortfall;
    int solutionIndex;
};

/// A random puzzle with this solution, of any level and length. Each row is the most helpful of 1 + `bias`
/// random rows or, for a negative bias, the least helpful of 1 - `bias`. A higher bias gives easier puzzles.
Puzzle compose(const CodeTable& table, const memo::Code& solution, int bias, Random& random) {
    PuzzleBuilder builder(table, solution);
    while (!builder.isComplete()) {
        builder.addRow(bias, random);
    }
    return builder.withoutSpareRows();
}

} // namespace

PuzzleGenerator::PuzzleGenerator(const CodeTable& table, Difficulty wanted, Random& random,
                                 std::stop_token stop)
    : table_(table), wanted_(wanted), random_(random), stop_(std::move(stop)),
      attemptLimit_(attemptLimitRange.most) {}

bool PuzzleGenerator::isNew(const Puzzle& puzzle) const {
    return std::ranges::none_of(given_, [&](const Puzzle& given) {
        return given.solution == puzzle.solution && std::ranges::is_permutation(given.rows, puzzle.rows);
    });
}

void PuzzleGenerator::adjustBias(Difficulty level) {
    if (level != wanted_) {
        bias_ = std::clamp(bias_ + (level > wanted_ ? 1 : -1), -mostBias, mostBias);
    }
}

std::optional<Puzzle> PuzzleGenerator::next() {
    if (unusedSolutions_.empty()) {
        unusedSolutions_.assign(table_.codes().begin(), table_.codes().end());
    }
    std::optional<Attempt> best;
    int choicesLeft = choicesOfLength(table_);
    for (int tries = 0; !best || (best->shortfall != Shortfall{} && choicesLeft > 0 && tries < attemptLimit_);
         ++tries) {
        if (stop_.stop_requested()) {
            return std::nullopt;
        }
        const int index = random_.below(static_cast<int>(unusedSolutions_.size()));
        Puzzle puzzle = compose(table_, unusedSolutions_[index], bias_, random_);
        if (std::ssize(puzzle.rows) > memo::rowsRange.most || !isNew(puzzle)) {
            bias_ /= 2; // A strong bias keeps picking the same few rows.
            continue;
        }
        const Difficulty level = difficultyOf(table_, puzzle.rows);
        adjustBias(level);
        choicesLeft -= level == wanted_ ? 1 : 0;
        const Shortfall shortfall = Shortfall::of(puzzle, level, wanted_, table_.rules());
        if (!best || shortfall < best->shortfall) {
            best = {std::move(puzzle), shortfall, index};
        }
    }
    // Give up sooner after a failure, since the rules may have no puzzles of this level.
    attemptLimit_ = std::clamp(best->shortfall.levels == 0 ? attemptLimit_ * 2 : attemptLimit_ / 2,
                               attemptLimitRange.least, attemptLimitRange.most);
    unusedSolutions_[best->solutionIndex] = unusedSolutions_.back();
    unusedSolutions_.pop_back();
    given_.push_back(best->puzzle);
    return std::move(best->puzzle);
}

} // namespace guesswork::solver::puzzle
