#include "tests/support/play.h"

namespace guesswork::test {
namespace {

using namespace command;
using testing::ElementsAre;

std::vector<Team> teamsOf(const Play& play) {
    return play.state.teams.value().teams.teams;
}

TEST(Classes, EachKeepsItsTeamsItsScoresAndItsPlaceInEachList) {
    const words::OwnList pets = listOf("Pets", {"cat", "dog", "hen", "mouse"});
    Play play;
    play.send(SetTeams{{"Ants", "Bees"}});
    play.send(RenameClass{"4A"});
    play.send(PlayList{pets});
    play.win();
    play.send(NewGame());
    play.type("z");
    const std::vector<Team> teams = teamsOf(play);
    const std::string word = play.secretWord();

    play.send(ChooseClass{"4B"});
    EXPECT_FALSE(play.state.teams);
    EXPECT_EQ(play.progress(), (words::ListPosition{1, 4, 0}));
    play.send(Undo());
    EXPECT_EQ(play.progress().word, 1);
    play.send(SetTeams{{"Ants", "Cats"}});
    EXPECT_EQ(teamsOf(play).front().points, 0);
    play.send(PlayList{listOf("Fruit", {"fig", "plum"})});
    play.send(RenameClass{"4A"}); // That name is taken.
    play.restart();
    EXPECT_EQ(play.state.className, "4B");

    play.send(ChooseClass{"4A"});
    play.send(PlayList{pets});
    EXPECT_EQ(teamsOf(play), teams);
    EXPECT_EQ(play.progress(), (words::ListPosition{2, 4, 1}));
    EXPECT_EQ(play.secretWord(), word);
    EXPECT_EQ(play.hangman().round->misses, U"Z");

    play.send(RemoveClass());
    EXPECT_EQ(play.state.className, "");
    EXPECT_THAT(play.state.otherClasses, ElementsAre(testing::Key("4B")));
}

TEST(Teams, PointsStayWithANameAndANewNameStartsFromNothing) {
    Play play;
    play.send(SetTeams{{"Ants", "Bees", ""}});
    for (int team = 0; team < 3; ++team) {
        play.send(AddPoints{team, team + 1});
    }
    play.send(SetTeams{{"Bees", "Cats", ""}});
    EXPECT_THAT(teamsOf(play), ElementsAre(Team{"Bees", 2}, Team{"Cats", 0}, Team{"", 3}));
}

TEST(Teams, APointThatWasTakenIsNotTakenAgainWithItsLetter) {
    Play play;
    play.send(wordCode("banana"));
    play.send(SetTeams{{"", ""}});
    play.type("a");
    play.send(AddPoints{0, -1});
    play.send(AddPoints{1, -1});
    play.restart();
    EXPECT_THAT(teamsOf(play), ElementsAre(Team{"", 2}, Team{"", 0}));
    play.send(TakeBack());
    EXPECT_THAT(teamsOf(play), ElementsAre(Team{"", 0}, Team{"", 0}));
}

TEST(Teams, AWholeWordScoresAllItsLettersAndAWrongOneCostsTheTurn) {
    Play play;
    play.send(wordCode("ice cream"));
    play.send(SetTeams{{"", ""}});
    play.type("c");
    play.send(GuessWord{"ice dream"});
    EXPECT_EQ(play.hangman().wrongWord, "ice dream");
    EXPECT_EQ(tiles(*play.hangman().round), "*C* C****");
    EXPECT_EQ(play.hangman().round->misses, U"");
    play.send(GuessWord{" Ice-Cream "});
    EXPECT_EQ(play.state.game().outcome(), Outcome::Won);
    EXPECT_THAT(teamsOf(play), ElementsAre(Team{"", 2 + 6 + finishingPoints}, Team{"", 0}));
    EXPECT_EQ(play.state.teams->teams.turn, 1);
}

TEST(Lesson, TheClueCanAlwaysShow) {
    Play play;
    play.send(PlayList{listOf("Pets", {"cat", "dog"})});
    EXPECT_EQ(play.hangman().round->clue, "");
    play.send(Toggle{&Preferences::alwaysShowsClue});
    EXPECT_EQ(play.hangman().round->clue, "clue");
    play.restart();
    play.send(NewGame());
    EXPECT_EQ(play.hangman().round->clue, "clue");
}

TEST(Lesson, ADemonstrationUsesUpNoWordOfTheList) {
    Play play;
    play.send(PlayList{listOf("Pets", {"cat", "dog"})});
    const std::string word = play.secretWord();
    play.send(ChooseMode{Mode::Demonstration});
    play.send(NewGame());
    while (!play.state.game().isOver()) {
        play.send(AnswerLetter{std::get<HangmanBoardView>(play.fullView()).computersLetter().value(), {}});
        play.restart();
    }
    play.send(ChooseMode{Mode::Solo});
    EXPECT_EQ(play.secretWord(), word);
    EXPECT_EQ(play.progress().word, 1);
}

} // namespace
} // namespace guesswork::test
