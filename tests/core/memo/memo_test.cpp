#include "core/memo/draft.h"
#include "core/memo/round.h"
#include "core/random.h"

#include <gmock/gmock.h>

#include <map>

namespace guesswork::memo {
namespace {

constexpr Rules anyColours{4, 6, true, Marking::Counts, 10, Board::Colours};
constexpr Rules digits = ruleSets.back().rules;

Code code(std::string_view written) {
    return parseCode(written, written.front() <= '9' ? digits : anyColours).value();
}

std::string marks(std::string_view secret, std::string_view guess, Marking marking) {
    return toText(score(code(secret), code(guess), marking), marking);
}

// A second way to the marks, on strings and by counting, that shares no step with the engine.
std::string plainMarks(const std::string& secret, const std::string& guess, Marking marking) {
    std::array<int, 128> spare{};
    int exact = 0;
    for (std::size_t place = 0; place < secret.size(); ++place) {
        ++(secret[place] == guess[place] ? exact : spare.at(secret[place]));
    }
    std::string written;
    for (std::size_t place = 0; place < secret.size(); ++place) {
        if (secret[place] == guess[place]) {
            written += 'B';
        } else {
            written += spare.at(guess[place])-- > 0 ? 'W' : ' ';
        }
    }
    if (marking == Marking::Positions) {
        return written;
    }
    return {static_cast<char>('0' + exact), ',', static_cast<char>('0' + std::ranges::count(written, 'W'))};
}

class FourPegRules : public testing::TestWithParam<const char*> {};

TEST_P(FourPegRules, EveryPairOfCodesAgreesWithThePlainMarks) {
    const Rules rules = rulesNamed(GetParam()).value();
    std::vector<std::pair<Code, std::string>> codes;
    for (const Code& each : allCodes(rules)) {
        codes.emplace_back(each, toText(each, rules));
    }
    for (const auto& [secret, secretText] : codes) {
        for (const auto& [guess, guessText] : codes) {
            ASSERT_EQ(toText(score(secret, guess, rules.marking), rules.marking),
                      plainMarks(secretText, guessText, rules.marking))
                << secretText << ' ' << guessText;
        }
    }
}

INSTANTIATE_TEST_SUITE_P(Marks, FourPegRules,
                         testing::Values("memo", "memo-repeats", "memo-counts", "mastermind", "digits"));

TEST(Marks, TheExamplesOfTheRules) {
    using enum Marking;
    EXPECT_EQ(marks("YRGB", "YOBR", Positions), "B WW");
    EXPECT_EQ(marks("YRGB", "YOBR", Counts), "1,2");
    EXPECT_EQ(marks("YORB", "RRRR", Positions), "  B ");
    EXPECT_EQ(marks("YORB", "RRRR", Counts), "1,0");
    EXPECT_EQ(marks("YYOR", "OYYY", Positions), "WBW ");
    EXPECT_EQ(marks("YYOR", "OYYY", Counts), "1,2");
    EXPECT_EQ(marks("7052", "9025", Counts), "1,2");
}

TEST(Marks, CountsSayNothingOfThePegs) {
    EXPECT_EQ(score(code("YRGB"), code("YOBR"), Marking::Counts),
              score(code("GOYB"), code("YOBR"), Marking::Counts));
}

TEST(MemoFaults, NoPegIsCreditedTwice) {
    EXPECT_EQ(marks("YORB", "YYOO", Marking::Positions), "B W ");
    EXPECT_EQ(marks("YORB", "YYOO", Marking::Counts), "1,1");
}

TEST(MemoFaults, EveryCodeWinsAgainstItself) {
    for (const auto& [name, rules] : ruleSets) {
        for (const Code& secret : allCodes(rules)) {
            Round round(rules, secret);
            ASSERT_EQ(round.guess(secret).value().count(Mark::Black), rules.pegs);
            ASSERT_EQ(round.outcome(), Outcome::Won) << name;
        }
    }
}

TEST(Codes, EachRuleSetHasItsNumberOfCodesAndRows) {
    const std::map<std::string_view, std::pair<int, int>> expected{
        {"memo", {360, 6}},         {"memo-repeats", {1296, 6}}, {"memo-counts", {360, 6}},
        {"mastermind", {1296, 10}}, {"super", {32768, 12}},      {"digits", {5040, 10}}};
    for (const auto& [name, rules] : ruleSets) {
        EXPECT_EQ(std::pair(static_cast<int>(allCodes(rules).size()), rules.rows), expected.at(name));
    }
    EXPECT_EQ(toText(allCodes(digits).front(), digits), "0123");
}

TEST(Codes, TheComputersSecretIsUniform) {
    for (const char* name : {"memo", "mastermind"}) {
        const Rules rules = rulesNamed(name).value();
        const auto kinds = static_cast<double>(allCodes(rules).size());
        constexpr int drawsEach = 100;
        Random random(1);
        std::map<std::string, int> seen;
        for (int draw = 0; draw < kinds * drawsEach; ++draw) {
            ++seen[toText(randomCode(rules, random), rules)];
        }
        double chiSquare = 0;
        for (const auto& [written, times] : seen) {
            EXPECT_TRUE(parseCode(written, rules));
            chiSquare += (times - drawsEach) * (times - drawsEach) / double{drawsEach};
        }
        EXPECT_EQ(seen.size(), kinds);
        EXPECT_NEAR(chiSquare, kinds - 1, 4 * std::sqrt(2 * kinds)) << name;
    }
}

TEST(MemoRound, ARepeatIsRefusedAndCostsNoRow) {
    Round round(Rules{}, code("YORB"));
    EXPECT_EQ(round.guess(code("YYOR")), std::nullopt);
    EXPECT_FALSE(round.hasMoves());
    EXPECT_THROW(Round(Rules{}, code("YYOR")), std::invalid_argument);
}

TEST(MemoRound, TheColourBoardShowsALostSecret) {
    Round round(Rules{}, code("YORB"));
    for (int row = 0; row < 6; ++row) {
        EXPECT_EQ(round.view().secret, std::nullopt);
        round.guess(code("GVYO"));
    }
    EXPECT_EQ(round.guess(code("YORB")), std::nullopt);
    EXPECT_EQ(round.outcome(), Outcome::Lost);
    EXPECT_EQ(round.view().secret, code("YORB"));
}

TEST(MemoRound, TheGridKeepsALostSecretUntilRevealed) {
    Round round(digits, code("7052"));
    for (int row = 0; row < 10; ++row) {
        round.reveal();
        round.guess(code("1234"));
        EXPECT_EQ(round.view().secret, std::nullopt);
    }
    EXPECT_EQ(round.outcome(), Outcome::Lost);
    round.reveal();
    EXPECT_EQ(round.view().secret, code("7052"));
}

TEST(MemoRound, TheLastRowCanStillWin) {
    Round round(digits, code("7052"));
    for (int row = 0; row < 9; ++row) {
        round.guess(code("1234"));
    }
    round.guess(code("7052"));
    EXPECT_EQ(round.outcome(), Outcome::Won);
    EXPECT_EQ(round.view().secret, code("7052"));
}

TEST(Draft, AFreedHoleIsFilledNext) {
    Draft draft(code("YORB"));
    EXPECT_FALSE(draft.add(4));
    draft.remove(1);
    EXPECT_EQ(draft.code(), std::nullopt);
    EXPECT_TRUE(draft.add(4));
    EXPECT_EQ(draft.code(), code("YGRB"));
}

TEST(Draft, BackspaceEmptiesTheRowFromAnyPlace) {
    Draft draft(code("YORB"));
    draft.moveCursor(-1);
    draft.moveCursor(-1);
    for (int peg = 0; peg < 4; ++peg) {
        EXPECT_FALSE(draft.isEmpty());
        draft.backspace();
    }
    EXPECT_TRUE(draft.isEmpty());
}

TEST(Draft, RepeatsArePointedOutOnlyWhereTheyAreForbidden) {
    const Draft draft(code("YOYB"));
    EXPECT_TRUE(draft.isRepeat(0, Rules{}) && draft.isRepeat(2, Rules{}));
    EXPECT_FALSE(draft.isRepeat(1, Rules{}));
    EXPECT_FALSE(draft.isRepeat(0, anyColours));
    EXPECT_FALSE(Draft(4).isRepeat(0, Rules{}));
}

} // namespace
} // namespace guesswork::memo
