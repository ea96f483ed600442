#include "core/proof/composing.h"

#include <algorithm>
#include <set>

namespace guesswork::proof {
namespace {

void gatherRows(std::span<const Step> steps, std::set<int>& rows) {
    for (const Step& step : steps) {
        rows.insert(step.rows.begin(), step.rows.end());
        gatherRows(step.steps, rows);
    }
}

} // namespace

std::optional<solver::Puzzle> tryPuzzle(const solver::puzzle::CodeTable& table, int rows, Random& random) {
    const memo::Rules& rules = table.rules();
    const auto anyCode = [&] { return table.codes()[random.below(static_cast<int>(table.codes().size()))]; };
    solver::Puzzle puzzle{{}, anyCode()};
    const memo::Code& secret = puzzle.solution;
    if (rules.repeats &&
        std::ranges::all_of(secret, [&](memo::Symbol each) { return secret.count(each) == 1; })) {
        return std::nullopt;
    }
    for (int row = 0; row < rows; ++row) {
        memo::Code guess = anyCode();
        if (row > 0 && rules.marking == memo::Marking::Counts && random.below(4) == 0) {
            const memo::Symbol other = guess[0];
            guess = puzzle.rows.back().guess;
            guess[random.below(rules.pegs)] = other;
        }
        if (guess == secret || memo::faultOf(guess, rules) ||
            std::ranges::count(puzzle.rows, guess, &memo::Row::guess) > 0) {
            return std::nullopt;
        }
        puzzle.rows.push_back({guess, memo::score(secret, guess, rules.marking)});
    }
    return isSingle(table.fitting(table.all(), puzzle.rows)) ? std::optional(puzzle) : std::nullopt;
}

int rowsCited(std::span<const Step> steps) {
    std::set<int> rows;
    gatherRows(steps, rows);
    return static_cast<int>(rows.size());
}

} // namespace guesswork::proof
