#include "core/proof/counting.h"
#include "core/proof/prover.h"
#include "core/solver/puzzle/puzzles.h"
#include "core/text/language.h"
#include "tests/core/proof/proof_checker.h"

#include <cmath>
#include <map>
#include <set>
#include <tuple>

namespace guesswork::proof {
namespace {

using memo::Code;
using memo::Row;
using memo::Rules;
using namespace test;

constexpr std::array<std::string_view, 5> fourPegRules{"memo", "memo-repeats", "memo-counts", "mastermind",
                                                       "digits"};

struct Position {
    Rules rules;
    std::vector<Row> rows;
};

/// A few guesses at a random secret. Some change only a peg or two of the one before, as people's do.
Position randomPosition(const Rules& rules, Random& random) {
    Position position{rules, {}};
    const Code secret = memo::randomCode(rules, random);
    Code guess = memo::randomCode(rules, random);
    for (int rows = 1 + random.below(6); rows > 0; --rows) {
        position.rows.push_back({guess, memo::score(secret, guess, rules.marking)});
        guess[random.below(rules.pegs)] = static_cast<memo::Symbol>(random.below(rules.symbols));
        if (memo::faultOf(guess, rules) || random.below(3) > 0) {
            guess = memo::randomCode(rules, random);
        }
    }
    return position;
}

Rules randomRules(Random& random) {
    Rules rules;
    do {
        rules = {3 + random.below(4),
                 2 + random.below(9),
                 random.below(2) == 0,
                 random.below(3) == 0 ? memo::Marking::Positions : memo::Marking::Counts,
                 15,
                 random.below(2) == 0 ? memo::Board::Colours : memo::Board::Digits};
    } while (memo::faultOf(rules) || std::pow(rules.symbols, rules.pegs) > 50'000 ||
             memo::allCodes(rules).size() > 4000);
    return rules;
}

/// Each step is sound and adds something, and together they find all that the rows prove.
void checkWhole(const Position& position) {
    const auto& [rules, rows] = position;
    const Codes left = fitting(memo::allCodes(rules), rules, rows);
    const std::vector<Step> steps = prove(rules, rows);
    ProofChecker(rules, rows).check(steps, memo::allCodes(rules));
    Notes notes(rules);
    for (const Step& step : steps) {
        EXPECT_FALSE(notes.knows(step.facts));
        // Only the short proof of a solution may suppose while there is still something to count.
        EXPECT_TRUE(!step.supposed || left.size() == 1 || Counting(rules, rows).stepsFrom(notes).empty());
        notes.add(step.facts);
    }
    for (const Fact& fact : allStatements(rules)) {
        EXPECT_EQ(notes.knows(fact.denied()), where(left, fact).empty());
        EXPECT_EQ(notes.knows(fact), where(left, fact.denied()).empty());
    }
}

TEST(Proof, StartsWithWhatATeacherWouldSay) {
    const Rules digits = *memo::rulesNamed("digits");
    const auto step =
        nextHint(digits, rowsOf(digits, {{"1234", "1,1"}, {"5678", "1,1"}, {"1590", "0,1"}}), Notes(digits))
            .value();
    const Wording wording("en", digits);
    EXPECT_EQ(step.technique(), Technique::CountThePegs);
    EXPECT_EQ(spelt(wording.text(step), digits),
              "Rows 1 and 2 already hold all four digits. So 0 and 9 are out.");
    EXPECT_EQ(wording.question(step), "So which digit is out?");
}

TEST(Proof, AHintSkipsWhatThePlayerHasNoted) {
    const Rules rules;
    const std::vector<Row> rows = rowsOf(rules, {{"YORB", "WW-W"}, {"OBGY", "WWBW"}});
    Notes notes(rules);
    std::vector<Step> hints;
    while (const auto hint = nextHint(rules, rows, notes)) {
        notes.add(hint->facts);
        hints.push_back(*hint);
    }
    EXPECT_EQ(hints, prove(rules, rows));
    EXPECT_EQ(notes.solution(), memo::parseCode("BYGO", rules).value());
}

TEST(Proof, AHintGoesOnFromThePlayersOwnNotes) {
    const Rules digits = *memo::rulesNamed("digits");
    const auto rows = rowsOf(digits, {{"9476", "1,2"}, {"5426", "1,1"}, {"4859", "1,1"}, {"1064", "1,1"}});
    // The secret is 3469. The note about 5 is wrong, so nothing may rest on it.
    const std::vector own{Fact::at(4, 1), Fact::at(6, 2), Fact::at(9, 3)};
    Notes notes(digits, own);
    notes.add(Fact::in(5));
    EXPECT_THAT(nextHint(digits, rows, notes).value().premises, testing::Not(testing::Contains(Fact::in(5))));
    std::vector<Step> hints;
    notes = Notes(digits, own);
    while (const auto hint = nextHint(digits, rows, notes)) {
        notes.add(hint->facts);
        hints.push_back(*hint);
    }
    EXPECT_EQ(notes.solution(), memo::parseCode("3469", digits).value());
    EXPECT_LE(sizeOf(hints), 5);
    EXPECT_LE(sizeOf(proveSolution(digits, rows)), 16);
}

TEST(Proof, IsShorterThanTakingTheEasiestStepEachTime) {
    const Rules rules = *memo::rulesNamed("digits");
    Random random(5);
    int searched = 0;
    int easiest = 0;
    const auto puzzles = solver::makePuzzles(rules, solver::Difficulty::Easy, 20, random).value();
    for (const solver::Puzzle& puzzle : puzzles) {
        const Counting counting(rules, puzzle.rows);
        for (Notes notes(rules); !notes.isSolved(); ++easiest) {
            notes.add(counting.stepsFrom(notes).at(0).facts);
        }
        searched += sizeOf(proveSolution(rules, puzzle.rows));
    }
    EXPECT_LT(searched, easiest * 5 / 6);
}

TEST(Proof, IsSoundAndCompleteInPositionsOfTheFourPegRules) {
    Random random(1);
    for (int game = 0; game < 60; ++game) {
        checkWhole(randomPosition(*memo::rulesNamed(fourPegRules.at(game % fourPegRules.size())), random));
    }
}

TEST(Proof, IsSoundAndCompleteUnderCustomRules) {
    Random random(2);
    for (int game = 0; game < 60; ++game) {
        checkWhole(randomPosition(randomRules(random), random));
    }
}

TEST(Proof, SolvesPuzzlesOfEveryLevelWithAReasonForEveryStep) {
    Random random(3);
    for (const std::string_view name : fourPegRules) {
        const Rules rules = *memo::rulesNamed(name);
        for (const solver::NamedDifficulty& level : solver::difficulties) {
            const auto puzzles = solver::makePuzzles(rules, level.difficulty, 6, random).value();
            for (const solver::Puzzle& puzzle : puzzles) {
                const std::vector<Step> steps = proveSolution(rules, puzzle.rows);
                EXPECT_EQ(ProofChecker(rules, puzzle.rows).check(steps, memo::allCodes(rules)),
                          Codes{puzzle.solution});
            }
        }
    }
}

/// What decides between the ways to say one kind of step.
using Form = std::tuple<bool, bool, int, std::size_t, std::size_t, FactKind>;

void sayEverything(const Wording& wording, std::span<const Step> steps,
                   std::map<Argument, std::set<Form>>& seen) {
    for (const Step& step : steps) {
        sayEverything(wording, step.steps, seen);
        const Form form(step.isImpossible, step.isUsedUp, step.count, step.subjects.size(), step.facts.size(),
                        step.isImpossible ? FactKind::Out : kindOf(step.facts.front()));
        if (!seen[step.argument].insert(form).second) {
            continue;
        }
        const std::string said = wording.nameOf(step.technique()) + wording.text(step) +
                                 wording.question(step) + wording.prompt(step);
        EXPECT_EQ(said.find_first_of("{}#"), std::string::npos) << said;
        EXPECT_THAT(said, testing::Not(testing::AnyOf(testing::HasSubstr("  "), testing::HasSubstr(" ."),
                                                      testing::HasSubstr(" ,"))));
    }
}

TEST(Proof, EveryLanguageCanSayEveryKindOfStep) {
    std::set<std::string> names;
    for (const std::string& language : text::languageCodes()) {
        Random random(4);
        std::map<Argument, std::set<Form>> seen;
        for (int game = 0; game < 200; ++game) {
            const auto [rules, rows] =
                randomPosition(*memo::rulesNamed(fourPegRules.at(game % fourPegRules.size())), random);
            sayEverything(Wording(language, rules), prove(rules, rows), seen);
        }
        EXPECT_EQ(seen.size(), static_cast<int>(Argument::WhatIf) + 1);
        EXPECT_TRUE(names.insert(Wording(language, {}).nameOf(Technique::WhatIf)).second)
            << language << " has the English sentences";
    }
}

TEST(Notes, TheLaterOfTwoContradictingNotesShows) {
    const Rules rules;
    const Notes notes(rules, std::vector{Fact::at(0, 1), Fact::in(3).denied(), Fact::at(2, 1)});
    EXPECT_TRUE(notes.knows(Fact::at(2, 1)));
    EXPECT_TRUE(notes.knows(Fact::at(0, 1).denied()));
    EXPECT_TRUE(notes.knows(Fact::at(2, 0).denied()));
    EXPECT_TRUE(notes.knows(Fact::at(3, 3).denied()));
    EXPECT_TRUE(notes.isOpen(Fact::in(0)));
}

} // namespace
} // namespace guesswork::proof
