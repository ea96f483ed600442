#include "core/solver/advice.h"
#include "core/solver/search/book.h"
#include "tests/core/solver/solver_cases.h"
#include "tests/core/solver/solver_reference.h"

#include <gmock/gmock.h>

#include <future>

namespace guesswork::test {
namespace {

using solver::Advice;
using solver::advise;
using solver::appraise;
using Rows = std::vector<memo::Row>;
using Codes = std::vector<memo::Code>;

Rows rowsAgainst(const memo::Code& secret, const Codes& guesses, const memo::Rules& rules) {
    Rows rows;
    for (const memo::Code& guess : guesses) {
        rows.push_back({guess, memo::score(secret, guess, rules.marking)});
    }
    return rows;
}

Rows randomRows(const memo::Rules& rules, int count, Random& random) {
    Codes guesses(count);
    std::ranges::generate(guesses, [&] { return memo::randomCode(rules, random); });
    return rowsAgainst(memo::randomCode(rules, random), guesses, rules);
}

bool fits(const memo::Code& code, const Rows& rows, const memo::Rules& rules) {
    return std::ranges::all_of(
        rows, [&](const memo::Row& row) { return memo::score(code, row.guess, rules.marking) == row.marks; });
}

Codes codesThatFit(const Rows& rows, const memo::Rules& rules) {
    Codes codes = memo::allCodes(rules);
    std::erase_if(codes, [&](const memo::Code& code) { return !fits(code, rows, rules); });
    return codes;
}

/// Checks the figures of `advice` that follow from the split, and returns its parts.
std::map<std::string, Codes> checkedParts(const Advice& advice, const Codes& secrets,
                                          const memo::Rules& rules) {
    std::map<std::string, Codes> parts;
    std::size_t largest = 0;
    for (const memo::Code& secret : secrets) {
        Codes& part = parts[toText(memo::score(secret, advice.guess, rules.marking), rules.marking)];
        part.push_back(secret);
        largest = std::max(largest, part.size());
    }
    EXPECT_FALSE(memo::faultOf(advice.guess, rules));
    EXPECT_EQ(advice.remaining, secrets.size());
    EXPECT_EQ(advice.parts, parts.size());
    EXPECT_EQ(advice.largestPart, largest);
    EXPECT_EQ(advice.mayBeSecret, std::ranges::count(secrets, advice.guess) == 1);
    return parts;
}

/// Follows the advice against each of `secrets`, and checks that it keeps its promise at every row.
int totalOfFollowing(const memo::Rules& rules, const Rows& rows, const Codes& secrets) {
    const Advice advice = advise(rules, rows).value();
    EXPECT_TRUE(advice.isBest) << advice.remaining << " codes left";
    int total = advice.remaining;
    for (const auto& [marks, part] : checkedParts(advice, secrets, rules)) {
        if (part.front() != advice.guess) {
            Rows next = rows;
            next.push_back(rowsAgainst(part.front(), {advice.guess}, rules).front());
            total += totalOfFollowing(rules, next, part);
        }
    }
    EXPECT_DOUBLE_EQ(advice.expectedGuesses, static_cast<double>(total) / advice.remaining);
    return total;
}

int totalOfFollowing(const memo::Rules& rules, const Rows& rows = {}) {
    return totalOfFollowing(rules, rows, codesThatFit(rows, rules));
}

TEST(Advice, PlaysTheColourRulesPerfectly) {
    EXPECT_EQ(totalOfFollowing(named("memo")), 1056);
    EXPECT_EQ(totalOfFollowing(named("memo-repeats")), 4211);
    EXPECT_EQ(totalOfFollowing(named("memo-counts")), 1446);
    EXPECT_EQ(totalOfFollowing(named("mastermind")), 5625);
}

TEST(Advice, PlaysDigitsPerfectly) {
    if (isSlowBuild) {
        GTEST_SKIP() << "too slow for this build";
    }
    EXPECT_EQ(totalOfFollowing(named("digits")), 26274);
}

TEST(Advice, IsBestAfterAnyTwoRowsOfFourPegs) {
    Random random(4);
    for (const char* name : {"memo", "memo-repeats", "memo-counts", "mastermind", "digits"}) {
        for (int round = 0; round < (isSlowBuild ? 4 : 200); ++round) {
            const Advice advice = advise(named(name), randomRows(named(name), 1 + round % 2, random)).value();
            EXPECT_TRUE(advice.isBest) << name << " with " << advice.remaining << " codes left";
        }
    }
}

TEST(Advice, KeepsItsPromiseFromTheBookUnderOtherLabels) {
    if (isSlowBuild) {
        GTEST_SKIP() << "too slow for this build";
    }
    memo::Rules rules = named("digits");
    rules.board = memo::Board::Colours;
    const auto code = [&](const char* written) { return *memo::parseCode(written, rules); };
    const Rows rows = rowsAgainst(code("VYOR"), {code("SVCB")}, rules);
    const Rows plain = rowsAgainst(code("OGVP"), {code("YORB")}, rules);
    EXPECT_EQ(totalOfFollowing(rules, rows), totalOfFollowing(rules, plain));
}

TEST(Advice, AgreesWithTheReferenceAfterArbitraryRows) {
    Random random(5);
    for (int round = 0; round < (isSlowBuild ? 10 : 150); ++round) {
        const memo::Rules rules = randomRules(random, {6, isSlowBuild ? 60 : 260});
        SCOPED_TRACE(rules);
        const Rows rows = randomRows(rules, 2, random);
        const Codes codes = memo::allCodes(rules);
        ReferenceSolver::Secrets secrets;
        for (int index = 0; index < std::ssize(codes); ++index) {
            if (fits(codes[index], rows, rules)) {
                secrets.push_back(index);
            }
        }
        ReferenceSolver reference(rules, solver::Strategy::Optimal);
        EXPECT_EQ(totalOfFollowing(rules, rows), reference.leastTotal(secrets));

        const int guess = random.below(static_cast<int>(codes.size()));
        const Advice appraisal = appraise(rules, rows, codes[guess]).value();
        checkedParts(appraisal, codesThatFit(rows, rules), rules);
        EXPECT_TRUE(appraisal.isBest);
        EXPECT_DOUBLE_EQ(appraisal.expectedGuesses,
                         static_cast<double>(reference.totalWith(guess, secrets)) / appraisal.remaining);
    }
}

TEST(Advice, AppraisesAnyFirstRowOfDigitsAsPerfect) {
    const memo::Rules rules = named("digits");
    const Advice appraisal = appraise(rules, {}, *memo::parseCode("9472", rules)).value();
    EXPECT_TRUE(appraisal.isBest);
    EXPECT_DOUBLE_EQ(appraisal.expectedGuesses, 26274.0 / 5040);
}

void expectGoodPlay(const memo::Rules& rules, int mostRows) {
    SCOPED_TRACE(rules);
    Random random(6);
    const memo::Code secret = memo::randomCode(rules, random);
    EXPECT_FALSE(advise(rules, {})->isBest);
    Codes guesses;
    Codes secrets = memo::allCodes(rules);
    while (guesses.empty() || guesses.back() != secret) {
        ASSERT_LT(std::ssize(guesses), mostRows);
        const Advice advice = advise(rules, rowsAgainst(secret, guesses, rules)).value();
        secrets = checkedParts(
            advice, secrets, rules)[toText(memo::score(secret, advice.guess, rules.marking), rules.marking)];
        EXPECT_THAT(advice.expectedGuesses, testing::AllOf(testing::Ge(1), testing::Lt(mostRows)));
        guesses.push_back(advice.guess);
    }
}

TEST(Advice, IsGoodWhereItCannotBeProven) {
    expectGoodPlay(named("super"), 7);
}

TEST(Advice, CopesWithTheLargestRules) {
    if (isSlowBuild) {
        GTEST_SKIP() << "too slow for this build";
    }
    expectGoodPlay({6, 10, true, memo::Marking::Counts}, 9);
    expectGoodPlay({6, 10, true, memo::Marking::Positions}, 6);
}

TEST(Advice, IsTheSameOnEveryThread) {
    Random random(7);
    const memo::Rules rules = named("super");
    const Rows rows = randomRows(rules, 2, random);
    auto elsewhere = std::async(std::launch::async, [&] { return advise(rules, rows).value(); });
    const Advice here = advise(rules, rows).value();
    EXPECT_TRUE(here == elsewhere.get());
}

TEST(Advice, ThereIsNoneForImpossibleRowsOrOnceStopped) {
    const memo::Rules rules = named("memo");
    const auto code = [&](const char* written) { return *memo::parseCode(written, rules); };
    Rows rows = rowsAgainst(code("YORB"), {code("YOGV")}, rules);
    EXPECT_TRUE(advise(rules, rows));
    EXPECT_FALSE(appraise(rules, rows, memo::Code(4))) << "YYYY repeats a colour";

    const std::stop_source source;
    source.request_stop();
    EXPECT_FALSE(advise(rules, rows, source.get_token()));
    EXPECT_FALSE(appraise(rules, rows, code("YORB"), source.get_token()));

    rows.push_back(rowsAgainst(code("GVRB"), {code("YOGV")}, rules).front());
    EXPECT_FALSE(advise(rules, rows));
    EXPECT_FALSE(appraise(rules, rows, code("YORB")));
}

TEST(Book, EachBuiltInBookIsWhatTheSearchWritesNow) {
    if (isSlowBuild) {
        GTEST_SKIP() << "too slow for this build";
    }
    for (const auto& [name, rules] : memo::ruleSets) {
        if (rules.pegs == 4) {
            EXPECT_EQ(solver::search::Book::builtIn(rules).text(),
                      solver::search::searchForBook(rules).text())
                << "run: guesswork-cli book --rules " << name << " > resources/books/" << name << ".txt";
        }
    }
}

} // namespace
} // namespace guesswork::test
