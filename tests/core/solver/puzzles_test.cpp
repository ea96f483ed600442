#include "core/solver/puzzle/puzzle_generator.h"
#include "core/solver/puzzle/puzzles.h"
#include "tests/core/solver/puzzle_reference.h"
#include "tests/core/solver/solver_cases.h"

#include <gmock/gmock.h>

#include <set>

namespace guesswork::test {
namespace {

using enum memo::Marking;
using enum solver::Difficulty;
using solver::Puzzle;
using solver::PuzzleFault;

auto attempt(const memo::Rules& rules, solver::Difficulty difficulty, int count, Seed seed = 1) {
    Random random(seed);
    return solver::makePuzzles(rules, difficulty, count, random);
}

std::string textOf(const memo::Row& row, const memo::Rules& rules) {
    return memo::toText(row.guess, rules) + '=' + memo::toText(row.marks, rules.marking);
}

std::string textOf(const Puzzle& puzzle, const memo::Rules& rules) {
    std::string text;
    for (const memo::Row& row : puzzle.rows) {
        text += textOf(row, rules) + ' ';
    }
    return text + memo::toText(puzzle.solution, rules);
}

void expectSound(const std::vector<Puzzle>& puzzles, const memo::Rules& rules) {
    const PuzzleReference reference(rules);
    std::set<std::set<std::string>> different;
    std::set<std::string> solutions;
    for (const Puzzle& puzzle : puzzles) {
        EXPECT_TRUE(reference.isSound(puzzle)) << rules << ": " << textOf(puzzle, rules);
        EXPECT_LE(std::ssize(puzzle.rows), memo::rowsRange.most);
        std::set<std::string> rows;
        for (const memo::Row& row : puzzle.rows) {
            EXPECT_FALSE(memo::faultOf(row.guess, rules));
            rows.insert(textOf(row, rules));
        }
        different.insert(rows);
        solutions.insert(memo::toText(puzzle.solution, rules));
    }
    EXPECT_EQ(different.size(), puzzles.size()) << rules;
    EXPECT_EQ(solutions.size(), std::min<std::size_t>(puzzles.size(), solver::search::codeCount(rules)))
        << rules;
}

TEST(Puzzles, TheNamedRulesHaveSoundOnesAtEachLevel) {
    for (const auto& [name, rules] : memo::ruleSets) {
        const PuzzleReference reference(rules);
        for (const auto& [level, difficulty] : solver::difficulties) {
            const int count = isSlowBuild ? 1 : 20;
            const std::vector<Puzzle> puzzles = attempt(rules, difficulty, count).value();
            ASSERT_EQ(std::ssize(puzzles), count);
            expectSound(puzzles, rules);
            for (const Puzzle& puzzle : puzzles) {
                EXPECT_EQ(reference.levelOf(puzzle), difficulty) << name << ": " << textOf(puzzle, rules);
                EXPECT_LE(std::ssize(puzzle.rows), rules.rows) << name;
            }
        }
    }
}

TEST(Puzzles, CustomRulesHaveSoundOnes) {
    Random random(2);
    for (int trial = 0; trial < (isSlowBuild ? 12 : 120); ++trial) {
        const memo::Rules rules = randomRules(random, {6, isSlowBuild ? 500 : 8000});
        expectSound(attempt(rules, solver::difficulties[trial % 3].difficulty, 6, trial).value(), rules);
    }
}

TEST(Puzzles, TheLargestRulesHaveSoundOnes) {
    for (const memo::Marking marking : {Counts, Positions}) {
        const memo::Rules rules{6, isSlowBuild ? 5 : 10, true, marking, memo::rowsRange.least};
        expectSound(attempt(rules, Medium, 1).value(), rules);
    }
}

TEST(Puzzles, TinyRulesGiveAllThatTheyHaveAndNoMore) {
    for (const memo::Rules rules : {memo::Rules{3, 2, true, Counts}, memo::Rules{3, 2, true, Positions},
                                    memo::Rules{3, 3, false, Counts}, memo::Rules{3, 3, false, Positions}}) {
        const int all = PuzzleReference(rules).countPuzzles();
        for (const auto& [level, difficulty] : solver::difficulties) {
            expectSound(attempt(rules, difficulty, all).value(), rules);
            EXPECT_TRUE(attempt(rules, difficulty, all + 1) == tl::unexpected(PuzzleFault{all})) << rules;
        }
    }
}

TEST(Puzzles, TheSmallestRulesThatAreNotListedNeverRunOut) {
    const int count = isSlowBuild ? 40 : solver::puzzleCountRange.most;
    for (const memo::Marking marking : {Counts, Positions}) {
        for (const memo::Rules rules : {memo::Rules{3, 4, false, marking}, memo::Rules{4, 4, false, marking},
                                        memo::Rules{3, 3, true, marking}, memo::Rules{5, 2, true, marking}}) {
            for (const solver::Difficulty difficulty : {Easy, Hard}) {
                expectSound(attempt(rules, difficulty, count).value(), rules);
            }
        }
    }
}

TEST(Puzzles, TheNearestLevelFillsIn) {
    // Each of the 16 solutions has one hard puzzle, its opposite, and four medium ones.
    const memo::Rules rules{4, 2, true, Positions};
    const PuzzleReference reference(rules);
    const std::vector<Puzzle> puzzles = attempt(rules, Hard, 80).value();
    for (std::size_t number = 0; number < puzzles.size(); ++number) {
        EXPECT_EQ(reference.levelOf(puzzles[number]), number < 16 ? Hard : Medium) << number;
    }
}

TEST(Puzzles, ASeedGivesTheSameOnEveryMachine) {
    const auto third = [](const memo::Rules& rules, solver::Difficulty difficulty) {
        return textOf(attempt(rules, difficulty, 3, 2026).value().back(), rules);
    };
    EXPECT_EQ(third(named("digits"), Easy), "6791=0,1 7869=0,0 2453=0,3 9635=2,0 9352=0,3 1235");
    EXPECT_EQ(third(named("memo"), Hard), "ORGB=WW W OGBR=W WW RBYG=WWW  YGVO=W  W BORY");
    EXPECT_EQ(third({4, 2, true, Counts}, Medium), "YYYY=1,0 OYYO=1,2 OOYY=3,0 OOOY");
}

TEST(Puzzles, TheSearchCanBeStopped) {
    const std::stop_source source;
    Random random(1);
    const solver::puzzle::CodeTable table(named("digits"));
    solver::puzzle::PuzzleGenerator generator(table, Hard, random, source.get_token());
    EXPECT_TRUE(generator.next());
    std::stop_source(source).request_stop();
    EXPECT_FALSE(generator.next());
    EXPECT_TRUE(solver::makePuzzles(named("digits"), Hard, 30, random, source.get_token()) ==
                tl::unexpected(PuzzleFault{0}));
}

TEST(Puzzles, BadRequestsAreRefused) {
    EXPECT_THROW(std::ignore = attempt(named("memo"), Easy, 0), std::invalid_argument);
    EXPECT_THROW(std::ignore = attempt(named("memo"), Easy, solver::puzzleCountRange.most + 1),
                 std::invalid_argument);
    EXPECT_THROW(std::ignore = attempt({4, 3, false}, Easy, 1), std::invalid_argument);
}

TEST(Puzzles, LevelsHaveNames) {
    EXPECT_THAT(namesIn(solver::difficulties), testing::ElementsAre("easy", "medium", "hard"));
    EXPECT_EQ(rowNamed(solver::difficulties, "hard").difficulty, Hard);
    EXPECT_THROW(rowNamed(solver::difficulties, "fiendish"), std::out_of_range);
}

} // namespace
} // namespace guesswork::test
