#include "core/proof/course.h"
#include "core/proof/endless.h"
#include "core/proof/prover.h"
#include "tests/core/proof/proof_checker.h"

#include <numeric>
#include <set>

namespace guesswork::test {
namespace {

using namespace proof;

struct Tally {
    int steps = 0;
    int suppositions = 0;
    std::set<Technique> techniques;

    void add(std::span<const Step> some) {
        for (const Step& step : some) {
            ++steps;
            suppositions += step.supposed ? 1 : 0;
            techniques.insert(step.technique());
            add(step.steps);
        }
    }
};

/// Whether renaming the symbols makes each row of one into the row of the other that `rows` names.
bool matches(const solver::Puzzle& one, const solver::Puzzle& other, const std::vector<int>& rows,
             const std::vector<int>& places, memo::Marking marking) {
    std::set<std::pair<int, int>> pairs;
    std::array<std::set<int>, 2> named;
    for (std::size_t row = 0; row < rows.size(); ++row) {
        const memo::Row& theirs = other.rows[rows[row]];
        for (int place = 0; place < std::ssize(places); ++place) {
            if (one.rows[row].marks[place] !=
                theirs.marks[marking == memo::Marking::Counts ? place : places[place]]) {
                return false;
            }
            pairs.emplace(one.rows[row].guess[place], theirs.guess[places[place]]);
            named[0].insert(one.rows[row].guess[place]);
            named[1].insert(theirs.guess[places[place]]);
        }
    }
    return pairs.size() == named[0].size() && pairs.size() == named[1].size();
}

bool areAlike(const CoursePuzzle& one, const CoursePuzzle& other) {
    if (one.rules.pegs != other.rules.pegs || one.rules.marking != other.rules.marking ||
        one.puzzle.rows.size() != other.puzzle.rows.size()) {
        return false;
    }
    std::vector<int> rows(one.puzzle.rows.size());
    std::vector<int> places(one.rules.pegs);
    std::iota(rows.begin(), rows.end(), 0);
    std::iota(places.begin(), places.end(), 0);
    do {
        do {
            if (matches(one.puzzle, other.puzzle, rows, places, one.rules.marking)) {
                return true;
            }
        } while (std::ranges::next_permutation(places).found);
    } while (std::ranges::next_permutation(rows).found);
    return false;
}

TEST(Course, EachPuzzleHasOneSolutionAndAShortProofByItsChaptersTechnique) {
    static_assert(courseLength >= 56);
    for (int number = 0; number < courseLength; ++number) {
        SCOPED_TRACE(number);
        const int chapter = number / puzzlesPerChapter;
        const auto [rules, puzzle, given] = coursePuzzle(number);
        Codes codes = memo::allCodes(rules);
        EXPECT_EQ(fitting(codes, rules, puzzle.rows), Codes{puzzle.solution});
        for (const Fact& fact : given) {
            EXPECT_TRUE(fact.isTrueOf(puzzle.solution));
            codes = where(codes, fact);
        }
        const std::vector<Step> steps = proveFrom(rules, puzzle.rows, given);
        EXPECT_EQ(ProofChecker(rules, puzzle.rows).check(steps, codes), Codes{puzzle.solution});
        Tally tally;
        tally.add(steps);
        EXPECT_LE(tally.steps, chapter < 3 ? 6 : 10);
        EXPECT_LE(tally.suppositions, 2);
        EXPECT_THAT(tally.techniques, testing::IsSubsetOf(chapters.begin(), chapters.begin() + chapter + 1));
        EXPECT_LT(std::ranges::find(steps, chapters.at(chapter), &Step::technique) - steps.begin(),
                  std::min<std::ptrdiff_t>(3, std::ssize(steps)));
    }
}

TEST(Course, ItsHintsAreItsProof) {
    for (int number = 0; number < courseLength; ++number) {
        const auto [rules, puzzle, given] = coursePuzzle(number);
        Notes notes(rules, given);
        std::vector<Step> hints;
        while (const auto hint = nextHint(rules, puzzle.rows, notes, given)) {
            notes.add(hint->facts);
            hints.push_back(*hint);
        }
        EXPECT_EQ(hints, proveFrom(rules, puzzle.rows, given)) << number;
    }
}

TEST(Course, NoTwoPuzzlesAreTheSameButForSymbolsOrOrder) {
    const memo::Rules rules{3, 3, false, memo::Marking::Counts};
    ASSERT_TRUE(areAlike({rules, {rowsOf(rules, {{"YOR", "0,3"}, {"ORY", "0,3"}}), {}}},
                         {rules, {rowsOf(rules, {{"ORY", "0,3"}, {"RYO", "0,3"}}), {}}}));
    std::vector<CoursePuzzle> earlier;
    for (int number = 0; number < courseLength; ++number) {
        const CoursePuzzle next = coursePuzzle(number);
        for (const CoursePuzzle& each : earlier) {
            EXPECT_FALSE(areAlike(each, next)) << number << " and " << &each - earlier.data();
        }
        earlier.push_back(next);
    }
}

TEST(Course, BringsOneNewRuleAtATimeInASmallPuzzle) {
    constexpr int firstHeap = 16;
    constexpr int firstDigits = 28;
    constexpr int firstRepeats = 36;
    for (int number = 0; number < courseLength; ++number) {
        SCOPED_TRACE(number);
        const auto [rules, puzzle, given] = coursePuzzle(number);
        const bool hasRepeat = std::set(puzzle.solution.begin(), puzzle.solution.end()).size() <
                               static_cast<std::size_t>(rules.pegs);
        EXPECT_EQ(rules.marking == memo::Marking::Counts, number >= firstHeap);
        EXPECT_EQ(hasRepeat, rules.repeats);
        if (number <= firstDigits) {
            EXPECT_EQ(rules.board == memo::Board::Digits, number == firstDigits);
        }
        if (number <= firstRepeats) {
            EXPECT_EQ(rules.repeats, number == firstRepeats);
        }
        if (number == 0 || number == firstHeap || number == firstDigits || number == firstRepeats) {
            EXPECT_EQ(rules.pegs, 3);
            EXPECT_LE(sizeOf(proveFrom(rules, puzzle.rows, given)), 5);
        }
    }
}

TEST(Endless, EachLevelHasOneSolutionAndHigherLevelsTakeMoreThought) {
    constexpr int levelsInABand = 4;
    Random random(1);
    std::vector<int> efforts(endlessLevels.most / levelsInABand);
    for (int level = endlessLevels.least; level <= endlessLevels.most; ++level) {
        const auto [rules, puzzle, given] = endlessPuzzle(level, random);
        EXPECT_EQ(fitting(memo::allCodes(rules), rules, puzzle.rows), Codes{puzzle.solution}) << level;
        efforts.at((level - 1) / levelsInABand) += effortOf(proveSolution(rules, puzzle.rows));
    }
    EXPECT_EQ(std::ranges::adjacent_find(efforts, std::greater_equal()), efforts.end())
        << testing::PrintToString(efforts);
}

} // namespace
} // namespace guesswork::test
