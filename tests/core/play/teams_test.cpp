#include "core/hangman/round.h"
#include "core/memo/round.h"
#include "core/solver/working.h"
#include "core/text/language.h"
#include "tests/support/play.h"

namespace guesswork::test {
namespace {

using namespace command;
using testing::ElementsAre;

memo::Code digits(const char* written) {
    return memo::parseCode(written, memo::defaultRules(memo::Board::Digits)).value();
}

TEST(Teams, TakeTurnsAndShareRanks) {
    TeamGame game;
    game.setTeams({"", "", ""}, 0);
    for (const int points : {1, 4, 4, 2}) {
        game.score(1, points);
    }
    const Teams& teams = game.teams;
    EXPECT_EQ(teams.turn, 1);
    EXPECT_THAT(teams.standings(), ElementsAre(1, 2, 0));
    EXPECT_THAT((std::array{teams.rankOf(0), teams.rankOf(1), teams.rankOf(2)}), ElementsAre(3, 1, 1));
}

TEST(Teams, ARowThatIsTakenBackAfterAnUndoTakesItsPointAndTurnWithIt) {
    Play play;
    play.teach();
    play.send(memoCode("7052"));
    play.send(SetTeams{{"Owls", "Foxes"}});
    play.type("1234");
    EXPECT_EQ(play.teams(), (Teams{{{"Owls", 1}, {"Foxes", 0}}, 1}));
    play.send(NewGame());
    play.restart();
    play.send(Undo());
    play.send(TakeBack());
    EXPECT_EQ(play.memo().rowsPlayed(), 0);
    EXPECT_EQ(play.teams(), (Teams{{{"Owls", 0}, {"Foxes", 0}}, 0}));
}

TEST(Teams, PlayAcrossTheBoardsAndTakeBackOnlyWhatTheBoardInViewEarned) {
    Play play;
    play.teach();
    play.send(SetTeams{{"Owls", "Foxes"}});
    play.send(wordCode("banana"));
    play.type("a");
    play.send(memoCode("7052"));
    play.type("7052");
    EXPECT_EQ(play.teams(), (Teams{{{"Owls", 3}, {"Foxes", 4}}, 0}));
    play.send(ShowBoard{BoardId::Hangman});
    play.send(TakeBack());
    EXPECT_EQ(play.teams(), (Teams{{{"Owls", 0}, {"Foxes", 4}}, 0}));
}

TEST(Teams, TheTimerPassesTheTurnOnAndStopsWhenNobodyPlays) {
    Play play;
    play.teach();
    play.send(SetTeams{{"", ""}, 2});
    std::vector<int> turns;
    for (int second = 0; second < 7; ++second) {
        play.send(SecondPassed());
        turns.push_back(play.teams().turn);
    }
    EXPECT_THAT(turns, ElementsAre(0, 1, 1, 0, 0, 0, 0));
    EXPECT_FALSE(play.frame().lesson->teams->timerRuns());
}

TEST(Teams, PointsStayWithANameAndANewNameStartsFromNothing) {
    Play play;
    play.teach();
    play.send(SetTeams{{"Ants", "Bees", ""}});
    for (int team = 0; team < 3; ++team) {
        play.send(AddPoints{team, team + 1});
    }
    play.send(SetTeams{{"Bees", "Cats", ""}});
    EXPECT_THAT(play.teams().teams, ElementsAre(Team{"Bees", 2}, Team{"Cats", 0}, Team{"", 3}));
}

TEST(Teams, APointThatWasTakenIsNotTakenAgainWithItsLetter) {
    Play play;
    play.teach();
    play.send(wordCode("banana"));
    play.send(SetTeams{{"", ""}});
    play.type("a");
    play.send(AddPoints{0, -1});
    play.send(AddPoints{1, -1});
    play.restart();
    EXPECT_THAT(play.teams().teams, ElementsAre(Team{"", 2}, Team{"", 0}));
    play.send(TakeBack());
    EXPECT_THAT(play.teams().teams, ElementsAre(Team{"", 0}, Team{"", 0}));
}

TEST(Teams, AWholeWordScoresAllItsLettersAndAWrongOneCostsTheTurn) {
    Play play;
    play.teach();
    play.send(wordCode("ice cream"));
    play.send(SetTeams{{"", ""}});
    play.type("c");
    play.send(GuessWord{"ice dream"});
    EXPECT_EQ(play.hangman().wrongWord, "ice dream");
    EXPECT_EQ(tiles(*play.hangman().round), "*C* C****");
    EXPECT_EQ(play.hangman().round->misses, U"");
    play.send(GuessWord{" Ice-Cream "});
    EXPECT_EQ(play.game().outcome(), Outcome::Won);
    EXPECT_THAT(play.teams().teams, ElementsAre(Team{"", 2 + 6 + finishingPoints}, Team{"", 0}));
    EXPECT_EQ(play.teams().turn, 1);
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
} // namespace guesswork::test
