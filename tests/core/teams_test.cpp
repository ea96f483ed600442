#include "core/hangman/round.h"
#include "core/memo/round.h"
#include "core/play/teams.h"
#include "core/solver/groups.h"
#include "core/solver/working.h"
#include "core/text/language.h"

#include <gmock/gmock.h>

namespace guesswork {
namespace {

using testing::ElementsAre;

memo::Code digits(const char* written) {
    return memo::parseCode(written, memo::defaultRules(memo::Board::Digits)).value();
}

TEST(Teams, TakeTurnsAndShareRanks) {
    Teams teams{{{}, {}, {}}};
    for (const int points : {1, 4, 4, 2}) {
        teams.score(points);
    }
    EXPECT_EQ(teams.turn, 1);
    EXPECT_THAT(teams.standings(), ElementsAre(1, 2, 0));
    EXPECT_THAT((std::array{teams.rankOf(0), teams.rankOf(1), teams.rankOf(2)}), ElementsAre(3, 1, 1));
}

TEST(Teams, RetractingRestoresPointsAndTurn) {
    const Teams before{{{"a", 2}, {"b", 5}}, 1};
    Teams teams = before;
    teams.retract(teams.score(4));
    EXPECT_EQ(teams, before);
}

TEST(Teams, ALosingMissScoresNoneOfTheLettersThatItShows) {
    auto round =
        hangman::Round::start(hangman::Rules::penjat(), text::language("en").alphabet, "banana").value();
    std::vector<int> points;
    for (const char* letter : {"a", "x", "y", "z"}) {
        const hangman::View before = round.view();
        round.guess(letter);
        points.push_back(pointsFor(before, round.view()));
    }
    EXPECT_THAT(points, ElementsAre(3, 0, 0, 0));
}

TEST(Teams, OnlyARowThatCouldBeTheSecretScores) {
    memo::Round round(memo::defaultRules(memo::Board::Digits), digits("7052"));
    std::vector<int> points;
    for (const char* guess : {"1346", "1052", "7052"}) {
        round.guess(digits(guess));
        points.push_back(pointsFor(round.view()));
    }
    EXPECT_THAT(points, ElementsAre(1, 0, 4));
}

TEST(TakingBack, RetracesAWordGameFromItsEnd) {
    auto round =
        hangman::Round::start(hangman::Rules::penjat(), text::language("en").alphabet, "banana").value();
    std::vector<hangman::View> views;
    for (const char* letter : {"x", "a", "y", "n"}) {
        views.push_back(round.view());
        round.guess(letter);
    }
    views.push_back(round.view());
    round.giveUp();
    EXPECT_EQ(round.outcome(), Outcome::Lost);
    for (; !views.empty(); views.pop_back()) {
        EXPECT_EQ(round.takeBack(), views.size() < 5);
        EXPECT_EQ(round.view(), views.back());
    }
    EXPECT_FALSE(round.takeBack());
}

TEST(TakingBack, HidesARevealedGridAgain) {
    memo::Round round(memo::defaultRules(memo::Board::Digits), digits("7052"));
    while (round.guess(digits("1234"))) {
    }
    round.reveal();
    EXPECT_TRUE(round.takeBack());
    EXPECT_EQ(round.outcome(), Outcome::Playing);
    EXPECT_EQ(round.view().secret, std::nullopt);
}

TEST(Groups, HoldWhatEachMarkWouldLeave) {
    for (const memo::NamedRules& set : memo::ruleSets) {
        const std::vector<memo::Code> codes = memo::allCodes(set.rules);
        const std::vector<memo::Row> rows{{codes[7], memo::score(codes[200], codes[7], set.rules.marking)}};
        int all = 0;
        for (const solver::Group& group : solver::groupsOf(set.rules, rows, codes[99])) {
            const std::vector<memo::Row> after{rows[0], {codes[99], group.marks}};
            EXPECT_EQ(group.codes, solver::workOut(set.rules, after).codesLeft.back());
            all += group.codes;
        }
        EXPECT_EQ(all, solver::workOut(set.rules, rows).codesLeft.back());
    }
}

} // namespace
} // namespace guesswork
