#include "core/solver/puzzle/setter.h"

#include "core/solver/puzzle/composing.h"
#include "core/solver/puzzle/grading.h"

#include <algorithm>

namespace guesswork::solver::puzzle {
namespace {

constexpr int mostLean = 24;
constexpr Range patienceRange{4, 256};

/// Among how many puzzles of the right level it looks for one that fits the board. Large rules get fewer,
/// since each takes longer.
int choicesOfLength(const CodeTable& table) {
    return std::clamp(8192 / static_cast<int>(table.all().size()), 2, 32);
}

struct Attempt {
    Puzzle puzzle;
    Shortfall shortfall;
    int solutionIndex;
};

} // namespace

Setter::Setter(const CodeTable& table, Difficulty wanted, Random& random, std::stop_token stop)
    : table_(table), wanted_(wanted), random_(random), stop_(std::move(stop)), patience_(patienceRange.most) {
}

bool Setter::isNew(const Puzzle& puzzle) const {
    return std::ranges::none_of(given_, [&](const Puzzle& given) {
        return given.solution == puzzle.solution && std::ranges::is_permutation(given.rows, puzzle.rows);
    });
}

void Setter::steerAfter(Difficulty level) {
    if (level != wanted_) {
        lean_ = std::clamp(lean_ + (level > wanted_ ? 1 : -1), -mostLean, mostLean);
    }
}

std::optional<Puzzle> Setter::next() {
    if (unusedSolutions_.empty()) {
        unusedSolutions_.assign(table_.codes().begin(), table_.codes().end());
    }
    std::optional<Attempt> best;
    int choicesLeft = choicesOfLength(table_);
    for (int tries = 0; !best || (best->shortfall != Shortfall{} && choicesLeft > 0 && tries < patience_);
         ++tries) {
        if (stop_.stop_requested()) {
            return std::nullopt;
        }
        const int index = random_.below(static_cast<int>(unusedSolutions_.size()));
        Puzzle puzzle = compose(table_, unusedSolutions_[index], lean_, random_);
        if (std::ssize(puzzle.rows) > memo::rowsRange.most || !isNew(puzzle)) {
            lean_ /= 2; // A strong lean keeps to the same few rows.
            continue;
        }
        const Difficulty level = difficultyOf(table_, puzzle.rows);
        steerAfter(level);
        choicesLeft -= level == wanted_ ? 1 : 0;
        const Shortfall shortfall = Shortfall::of(puzzle, level, wanted_, table_.rules());
        if (!best || shortfall < best->shortfall) {
            best = {std::move(puzzle), shortfall, index};
        }
    }
    // A level that the rules do not have is not sought at full length for every puzzle.
    patience_ = std::clamp(best->shortfall.levels == 0 ? patience_ * 2 : patience_ / 2, patienceRange.least,
                           patienceRange.most);
    unusedSolutions_[best->solutionIndex] = unusedSolutions_.back();
    unusedSolutions_.pop_back();
    given_.push_back(best->puzzle);
    return std::move(best->puzzle);
}

} // namespace guesswork::solver::puzzle
