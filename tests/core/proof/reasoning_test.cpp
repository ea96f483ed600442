#include "core/random.h"
#include "core/solver/clash.h"
#include "core/solver/working.h"

#include <gmock/gmock.h>

#include <cmath>
#include <numeric>

namespace guesswork::solver {
namespace {

using memo::Code;
using memo::Mark;
using memo::Row;
using memo::Rules;
using testing::ElementsAre;
using testing::IsEmpty;

constexpr Rules digits = memo::defaultRules(memo::Board::Digits);

Rules named(std::string_view name) {
    return memo::rulesNamed(name).value();
}

Code code(std::string_view written, const Rules& rules = digits) {
    return memo::parseCode(written, rules).value();
}

Row counted(std::string_view guess, int blacks, int whites, const Rules& rules = digits) {
    Row row{code(guess, rules), memo::Marks(rules.pegs)};
    std::fill_n(std::fill_n(row.marks.begin(), blacks, Mark::Black), whites, Mark::White);
    return row;
}

std::vector<Row> played(const Rules& rules, std::string_view secret,
                        const std::vector<std::string_view>& guesses) {
    std::vector<Row> rows;
    rows.reserve(guesses.size());
    for (const std::string_view guess : guesses) {
        rows.push_back(
            {code(guess, rules), memo::score(code(secret, rules), code(guess, rules), rules.marking)});
    }
    return rows;
}

/// Seeded rules and rows, and the plain way to tell which codes fit them.
struct RandomGame {
    enum class Setter { Honest, Careless };

    RandomGame(Seed seed, Setter setter, int mostRows) {
        Random random(seed);
        do {
            rules = {3 + random.below(4), 2 + random.below(9), random.below(2) == 0,
                     random.below(2) == 0 ? memo::Marking::Counts : memo::Marking::Positions, 15};
        } while (memo::faultOf(rules) || std::pow(rules.symbols, rules.pegs) > 1300);
        if (seed % 10 == 0) {
            rules = digits;
        }
        codes = memo::allCodes(rules);
        const Code secret = memo::randomCode(rules, random);
        for (int left = 1 + random.below(mostRows); left > 0; --left) {
            const Code guess = memo::randomCode(rules, random);
            Row row{guess, memo::score(secret, guess, rules.marking)};
            if (setter == Setter::Careless && random.below(4) == 0) {
                row.marks[random.below(rules.pegs)] = static_cast<Mark>(random.below(3));
            }
            if (rules.marking == memo::Marking::Counts) {
                std::ranges::stable_sort(row.marks, std::greater());
            }
            add(row);
        }
    }

    void add(const Row& row) {
        std::vector<bool>& fit = fits.emplace_back();
        for (const Code& each : codes) {
            fit.push_back(memo::score(each, row.guess, rules.marking) == row.marks);
        }
        rows.push_back(row);
    }

    [[nodiscard]] std::vector<Code> fitting(const std::vector<int>& some) const {
        std::vector<Code> left;
        for (std::size_t index = 0; index < codes.size(); ++index) {
            if (std::ranges::all_of(some, [&](int row) -> bool { return fits[row][index]; })) {
                left.push_back(codes[index]);
            }
        }
        return left;
    }

    Rules rules;
    std::vector<Row> rows;
    std::vector<Code> codes;
    std::vector<std::vector<bool>> fits; ///< [row][code]
};

std::vector<int> upTo(std::size_t count) {
    std::vector<int> rows(count);
    std::iota(rows.begin(), rows.end(), 0);
    return rows;
}

TEST(MemoWorking, CountsTheCodesLeftAfterEachRow) {
    const Working working = workOut(digits, played(digits, "7052", {"1234", "5678"}));
    EXPECT_THAT(working.codesLeft, ElementsAre(5040, 1440, 504));
    EXPECT_EQ(working.holding[0][1], 0);
    EXPECT_THAT(working.survivors, IsEmpty());
    EXPECT_THAT(workOut(digits, {}).codesLeft, ElementsAre(5040));
}

TEST(MemoWorking, AgreesWithScoringEveryCode) {
    for (Seed seed = 0; seed < 200; ++seed) {
        const RandomGame game(seed, RandomGame::Setter::Careless, 6);
        Working expected;
        std::vector<Code> left;
        for (std::size_t rows = 0; rows <= game.rows.size(); ++rows) {
            left = game.fitting(upTo(rows));
            expected.codesLeft.push_back(static_cast<int>(left.size()));
        }
        for (const Code& each : left) {
            for (int place = 0; place < each.size(); ++place) {
                ++expected.holding[place][each[place]];
            }
        }
        expected.survivors = left.size() <= 12 ? left : std::vector<Code>();
        EXPECT_EQ(workOut(game.rules, game.rows), expected) << seed;
    }
}

TEST(MemoReasoning, CopesWithTheLargestGameAndRefusesALongerOne) {
    const Rules rules{6, 10, true, memo::Marking::Counts, 15, memo::Board::Digits};
    std::vector<Row> rows(13, counted("999999", 0, 0, rules));
    rows.push_back(counted("000000", 5, 0, rules));
    rows.push_back(counted("000008", 6, 0, rules));
    const Working working = workOut(rules, rows);
    EXPECT_EQ(working.codesLeft[13], 9 * 9 * 9 * 9 * 9 * 9);
    EXPECT_EQ(working.codesLeft[14], 6 * 8);
    EXPECT_THAT(working.survivors, ElementsAre(rows.back().guess));

    rows.back() = counted("000009", 6, 0, rules);
    EXPECT_THAT(smallestClash(rules, rows), ElementsAre(0, 14));
    rows.push_back(rows.back());
    EXPECT_THROW(workOut(rules, rows), std::invalid_argument);
}

TEST(MemoClash, NamesTheFirstRowThatAGuessContradicts) {
    const auto rows = played(digits, "7052", {"1234", "5678"});
    EXPECT_EQ(contradictedRow(digits, rows, code("1234")), 0);
    EXPECT_EQ(contradictedRow(digits, rows, code("9015")), 1);
    EXPECT_EQ(contradictedRow(digits, rows, code("7052")), std::nullopt);
}

TEST(MemoClash, OneImpossibleRowIsAClashByItself) {
    EXPECT_THAT(smallestClash(digits, {{counted("5678", 0, 0), counted("1234", 3, 1)}}), ElementsAre(1));
    EXPECT_THAT(smallestClash(digits, {{counted("5678", 0, 0), counted("1234", 0, 0)}}), ElementsAre(0, 1));
    EXPECT_THAT(smallestClash(digits, {}), IsEmpty());

    const Rules rules = named("memo-repeats");
    Row whiteTooLate{code("YYOO", rules), memo::Marks(4)};
    whiteTooLate.marks[1] = Mark::White;
    EXPECT_THAT(smallestClash(rules, {{whiteTooLate}}), ElementsAre(0));
}

TEST(MemoClash, IsTheFirstOfTheSmallestSetsThatNoCodeFits) {
    std::set<std::size_t> sizes;
    for (Seed seed = 0; seed < 150; ++seed) {
        const RandomGame game(seed, RandomGame::Setter::Careless, 5);
        std::set<std::pair<std::size_t, std::vector<int>>> clashes;
        for (unsigned bits = 0; bits < 1U << game.rows.size(); ++bits) {
            std::vector<int> some = upTo(game.rows.size());
            std::erase_if(some, [bits](int row) { return (bits >> row & 1) == 0; });
            if (game.fitting(some).empty()) {
                clashes.emplace(some.size(), some);
            }
        }
        const std::vector<int> clash = smallestClash(game.rules, game.rows);
        EXPECT_EQ(clash, clashes.empty() ? std::vector<int>() : clashes.begin()->second) << seed;
        sizes.insert(clash.size());
    }
    EXPECT_THAT(sizes, testing::IsSupersetOf({0U, 1U, 2U, 3U}));
}

} // namespace
} // namespace guesswork::solver
