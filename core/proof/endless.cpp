#include "core/proof/endless.h"

#include "core/proof/composing.h"
#include "core/proof/search.h"

#include <cstdlib>

namespace guesswork::proof {
namespace {

struct Level {
    memo::Rules rules;
    int rows;
    int effort;
    bool supposes = false;
};

/// New rules and techniques come in the order of the course.
constexpr std::array<Level, endlessLevels.most> ladder{{
    {badgeRules(3, 4), 2, 3},         {badgeRules(3, 5), 2, 5},         {badgeRules(4, 5), 2, 7},
    {badgeRules(4, 6), 3, 9},         {badgeRules(4, 6), 3, 11},        {heapRules(3, 5), 3, 12},
    {heapRules(3, 6), 3, 14},         {heapRules(3, 6), 3, 16},         {heapRules(4, 5), 3, 18},
    {digitRules(3, 8), 4, 20},        {heapRules(4, 6), 4, 22},         {repeatRules(3, 5), 3, 24},
    {digitRules(3, 10), 4, 26},       {heapRules(4, 6), 4, 29},         {heapRules(3, 6), 3, 32, true},
    {heapRules(4, 6), 3, 36, true},   {repeatRules(4, 5), 4, 41, true}, {digitRules(4, 8), 4, 47, true},
    {repeatRules(4, 6), 4, 54, true}, {digitRules(4, 10), 5, 62, true},
}};

} // namespace

int effortOf(std::span<const Step> steps) {
    constexpr std::array<int, chapters.size()> byChapter{1, 2, 3, 3, 4, 5, 7};
    int effort = 0;
    for (const Step& step : steps) {
        effort += byChapter.at(chapterOf(step.technique())) + effortOf(step.steps);
    }
    return effort;
}

CoursePuzzle endlessPuzzle(int level, Random& random) {
    const Level& wanted = ladder.at(level - endlessLevels.least);
    const solver::puzzle::CodeTable table(wanted.rules);
    const Notes blank(wanted.rules);
    CoursePuzzle best{wanted.rules, {}};
    std::optional<int> nearest;
    // The window waits for this, and a proof that supposes takes ten times as long to find.
    for (int patience = 30; patience > 0 && nearest != 0;) {
        const auto puzzle = tryPuzzle(table, wanted.rows, random);
        if (!puzzle) {
            continue;
        }
        Search search(wanted.rules, puzzle->rows);
        const bool supposes = !search.chapterNeeded(blank);
        if (!supposes || wanted.supposes) {
            patience -= supposes ? 10 : 1;
            const Moves moves = search.solve(blank, FactSet::about(puzzle->solution, wanted.rules).denied());
            const int distance = std::abs(effortOf(search.stepsOf(blank, moves)) - wanted.effort);
            if (!nearest || distance < *nearest) {
                nearest = distance;
                best.puzzle = *puzzle;
            }
        }
    }
    return best;
}

} // namespace guesswork::proof
