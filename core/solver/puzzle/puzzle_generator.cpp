#include "core/solver/puzzle/puzzle_generator.h"

#include "core/solver/puzzle/composing.h"
#include "core/solver/puzzle/grading.h"

#include <algorithm>

namespace guesswork::solver::puzzle {
namespace {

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
