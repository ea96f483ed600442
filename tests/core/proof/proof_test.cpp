#include "core/proof/course.h"
#include "core/proof/prover.h"
#include "core/proof/wording.h"
#include "core/solver/clash.h"
#include "core/text/language.h"

#include <gmock/gmock.h>

#include <cmath>
#include <set>

namespace guesswork::proof {
namespace {

using memo::Code;
using memo::Row;
using memo::Rules;
using Codes = std::vector<Code>;

constexpr std::array<std::string_view, 5> fourPegRules{"memo", "memo-repeats", "memo-counts", "mastermind",
                                                       "digits"};

std::vector<Row> rowsOf(const Rules& rules, const std::vector<std::pair<const char*, const char*>>& written) {
    std::vector<Row> rows(written.size());
    std::ranges::transform(written, rows.begin(), [&](const auto& row) {
        return Row{memo::parseCode(row.first, rules).value(), memo::parseMarks(row.second, rules).value()};
    });
    return rows;
}

std::string spelt(const std::string& sentence, const Rules& rules) {
    return spellSymbols(
        sentence, [&](memo::Symbol symbol) { return std::string{memo::symbolLetters(rules).at(symbol)}; });
}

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

/// Checks steps by trying every code.
class Checker {
public:
    explicit Checker(Position position) : position_(std::move(position)), wording_("en", position_.rules) {}

    /// `codes` are those that the earlier facts allow. Returns what these steps leave of them.
    Codes check(std::span<const Step> steps, Codes codes) const {
        for (const Step& step : steps) {
            const std::string text = spelt(wording_.text(step), position_.rules);
            SCOPED_TRACE(text);
            EXPECT_LE(step.rows.size(), 2);
            EXPECT_LE(std::ranges::count(text, ' ') + 1, 30);
            EXPECT_EQ(step.facts.empty(), step.isImpossible);
            EXPECT_TRUE(std::ranges::all_of(
                step.premises, [&](const Fact& fact) { return where(codes, fact.denied()).empty(); }));
            if (step.supposed) {
                EXPECT_TRUE(step.steps.back().isImpossible);
                EXPECT_EQ(step.facts, std::vector{step.supposed->denied()});
                check(step.steps, where(codes, *step.supposed));
            }
            const Codes fitting = fit(codes, step.rows);
            EXPECT_TRUE(!step.isImpossible || fitting.empty());
            for (const Fact& fact : step.facts) {
                EXPECT_TRUE(step.technique() == Technique::WhatIf || where(fitting, fact.denied()).empty());
                codes = where(codes, fact);
            }
        }
        return codes;
    }

    /// Whether some fact follows from the notes and two rows, which the notes do not have yet.
    [[nodiscard]] bool hasPlainStep(const Codes& codes, const Notes& notes) const {
        for (int row = 0; row < std::ssize(position_.rows); ++row) {
            for (int other = 0; other <= row; ++other) {
                const Codes fitting = fit(codes, {other, row});
                for (const Fact& fact : allStatements(position_.rules)) {
                    if (notes.isOpen(fact) && where(fitting, fact).size() % fitting.size() == 0) {
                        return true;
                    }
                }
            }
        }
        return false;
    }

    /// Each step is sound, none supposes before it must, and together they find all that the rows prove.
    void checkWhole() const {
        const auto& [rules, rows] = position_;
        Codes codes = memo::allCodes(rules);
        Notes notes(rules);
        for (const Step& step : prove(rules, rows)) {
            EXPECT_FALSE(step.technique() == Technique::WhatIf && hasPlainStep(codes, notes));
            EXPECT_FALSE(notes.knows(step.facts));
            codes = check({&step, 1}, codes);
            notes.add(step.facts);
        }
        codes = memo::allCodes(rules);
        std::erase_if(codes, [&](const Code& code) {
            return solver::contradictedRow(position_.rules, position_.rows, code);
        });
        for (const Fact& fact : allStatements(rules)) {
            EXPECT_EQ(notes.knows(fact.denied()), where(codes, fact).empty());
            EXPECT_EQ(notes.knows(fact), where(codes, fact.denied()).empty());
        }
    }

private:
    static Codes where(Codes codes, const Fact& fact) {
        std::erase_if(codes, [&](const Code& code) { return !fact.isTrueOf(code); });
        return codes;
    }

    [[nodiscard]] Codes fit(Codes codes, const std::vector<int>& rows) const {
        for (const int row : rows) {
            std::erase_if(codes, [&](const Code& code) {
                return solver::contradictedRow(position_.rules, {&position_.rows.at(row), 1}, code);
            });
        }
        return codes;
    }

    Position position_;
    Wording wording_;
};

TEST(Proof, StartsWithWhatATeacherWouldSay) {
    const Rules digits = *memo::rulesNamed("digits");
    const auto step =
        nextHint(digits, rowsOf(digits, {{"1234", "1,1"}, {"5678", "1,1"}, {"1590", "0,1"}}), Notes(digits))
            .value();
    const Wording wording("en", digits);
    EXPECT_EQ(step.technique(), Technique::CountThePegs);
    EXPECT_EQ(spelt(wording.text(step), digits),
              "Rows 1 and 2 already hold all four digits. So 0 and 9 are out.");
    EXPECT_EQ(wording.question(step), "So what cannot be in the secret?");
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

TEST(Proof, NamesTheFactThatAGuessOverlooks) {
    const Rules rules;
    const auto step =
        stepAgainst(rules, rowsOf(rules, {{"YORB", "WW-W"}}), memo::parseCode("OYGB", rules).value());
    EXPECT_EQ(spelt(Wording("en", rules).reminder(step.value()), rules),
              "Row 1 had shown that B is not in place 4.");
    EXPECT_FALSE(
        stepAgainst(rules, rowsOf(rules, {{"YORB", "WW-W"}}), memo::parseCode("OYBG", rules).value()));
}

TEST(Proof, IsSoundAndCompleteInPositionsOfTheFourPegRules) {
    Random random(1);
    for (int game = 0; game < 60; ++game) {
        Checker(randomPosition(*memo::rulesNamed(fourPegRules.at(game % fourPegRules.size())), random))
            .checkWhole();
    }
}

TEST(Proof, IsSoundAndCompleteUnderCustomRules) {
    Random random(2);
    for (int game = 0; game < 60; ++game) {
        Checker(randomPosition(randomRules(random), random)).checkWhole();
    }
}

TEST(Proof, SolvesPuzzlesOfEveryLevelWithOneSupposition) {
    Random random(3);
    for (const std::string_view name : fourPegRules) {
        const Rules rules = *memo::rulesNamed(name);
        for (const solver::NamedDifficulty& level : solver::difficulties) {
            const auto puzzles = solver::makePuzzles(rules, level.difficulty, 6, random).value();
            for (const solver::Puzzle& puzzle : puzzles) {
                const std::vector<Step> steps = proveSolution(rules, puzzle.rows);
                EXPECT_EQ(Checker({rules, puzzle.rows}).check(steps, memo::allCodes(rules)),
                          Codes{puzzle.solution});
                for (const Step& step : steps) {
                    EXPECT_EQ(std::ranges::count(step.steps, Technique::WhatIf, &Step::technique), 0);
                }
            }
        }
    }
}

void sayEverything(const Wording& wording, std::span<const Step> steps, std::set<Argument>& seen) {
    for (const Step& step : steps) {
        seen.insert(step.argument);
        const std::string said = wording.nameOf(step.technique()) + wording.text(step) +
                                 wording.question(step) + (step.isImpossible ? "" : wording.reminder(step));
        EXPECT_EQ(said.find_first_of("{}#"), std::string::npos) << said;
        EXPECT_THAT(said, testing::Not(testing::AnyOf(testing::HasSubstr("  "), testing::HasSubstr(" ."),
                                                      testing::HasSubstr(" ,"))));
        sayEverything(wording, step.steps, seen);
    }
}

TEST(Proof, EveryLanguageCanSayEveryKindOfStep) {
    std::set<std::string> names;
    for (const std::string& language : text::languageCodes()) {
        Random random(4);
        std::set<Argument> seen;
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

TEST(Course, EachPuzzleHasOneSolutionAndNeedsItsChaptersTechnique) {
    static_assert(courseLength >= 50);
    for (int number = 0; number < courseLength; ++number) {
        const auto [rules, puzzle] = coursePuzzle(number);
        const std::vector<Step> steps = proveSolution(rules, puzzle.rows);
        EXPECT_EQ(Checker({rules, puzzle.rows}).check(steps, memo::allCodes(rules)), Codes{puzzle.solution})
            << number;
        EXPECT_EQ(chapterFor(steps), number / puzzlesPerChapter) << number;
    }
    EXPECT_EQ(coursePuzzle(0).rules.pegs, 3);
    EXPECT_EQ(coursePuzzle(0).rules.symbols, 3);
    EXPECT_EQ(memo::symbolLetters(coursePuzzle(courseLength - 1).rules), "0123456789");
}

} // namespace
} // namespace guesswork::proof
