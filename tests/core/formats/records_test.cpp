// The records that all of a user's windows share.
#include "tests/support/play.h"

namespace guesswork::test {
namespace {

using namespace command;
using testing::ElementsAre;
using testing::IsEmpty;

words::OwnList pets() {
    return listOf("Pets", {"cat", "dog", "hen", "mouse"});
}

void winWords(Play& play, int count) {
    for (int word = 0; word < count; ++word) {
        play.win();
        play.send(NewGame());
    }
}

/// Both are in the lesson of one class, whose Ants have 5 points. The second no longer hears of the first.
struct OneClassInTwoWindows : testing::Test {
    OneClassInTwoWindows() {
        first.teach("4A");
        first.send(SetTeams{{"Ants", "Bees"}});
        first.send(AddPoints{0, 5});
        stale.catchUp();
        stale.teach("4A");
        stale.isStale = true;
    }

    /// A third, which has only the records to go by.
    [[nodiscard]] Play later() const {
        Play play = first.secondWindow(3);
        play.teach("4A");
        return play;
    }

    Play first;
    Play stale = first.secondWindow();
};

TEST(Records, AClassOutlastsAWindowThatNeverSawIt) {
    Play first;
    Play second = first.secondWindow();
    second.isStale = true;
    first.teach("4A");
    first.send(SetTeams{{"Ants", "Bees"}});
    second.type("e");
    second.teach("4B");
    second.restart();
    EXPECT_THAT(second.classNames(), ElementsAre("", "4A", "4B"));
    second.teach("4A");
    EXPECT_EQ(second.teams(), first.teams());
}

TEST(Records, TwoClassesOfOneNameFromTwoWindowsAreBothKept) {
    Play first;
    Play second = first.secondWindow();
    second.isStale = true;
    first.teach("4A");
    second.teach("4A");
    first.catchUp();
    EXPECT_THAT(first.classNames(), ElementsAre("", "4A", "4A"));
    EXPECT_EQ(first.state.classes.entries().back().number, 2);
}

TEST_F(OneClassInTwoWindows, PointsFromBothAddUp) {
    first.send(AddPoints{0, 2});
    stale.send(AddPoints{0, -1});
    stale.send(AddPoints{1, 3});
    EXPECT_THAT(later().teams().teams, ElementsAre(Team{"Ants", 6}, Team{"Bees", 3}));
}

TEST_F(OneClassInTwoWindows, APointInOneDoesNotUndoTheOthersChangeOfTeams) {
    first.send(SetTeams{{"Cats", "Bees", "Ants"}, 30});
    first.send(AddPoints{0, 2});
    stale.send(AddPoints{0, 1});
    EXPECT_THAT(later().teams().teams, ElementsAre(Team{"Cats", 2}, Team{"Bees", 0}, Team{"Ants", 6}));
    EXPECT_EQ(later().teams().turnSeconds, 30);
}

TEST_F(OneClassInTwoWindows, AChangeOfTeamsKeepsTheOthersPoints) {
    first.send(AddPoints{0, 2});
    stale.send(SetTeams{{"Bees", "Cats", "Ants"}});
    EXPECT_THAT(later().teams().teams, ElementsAre(Team{"Bees", 0}, Team{"Cats", 0}, Team{"Ants", 7}));
}

TEST_F(OneClassInTwoWindows, AResetInOneCanStillBeUndoneAfterAPointInTheOther) {
    first.send(ResetTeamScores());
    stale.send(AddPoints{1, 1});
    Play play = later();
    play.send(RestoreTeamScores());
    EXPECT_THAT(play.teams().teams, ElementsAre(Team{"Ants", 5}, Team{"Bees", 1}));
}

TEST_F(OneClassInTwoWindows, TheFurtherPlaceHoldsThoughEachOpenedTheListByItself) {
    first.send(PlayList{pets()});
    winWords(first, 2);
    stale.send(PlayList{pets()});
    stale.type("z");
    EXPECT_EQ(later().progress(), (words::ListPosition{3, 4, 2}));
    EXPECT_EQ(later().secretWord(), first.secretWord());
}

TEST_F(OneClassInTwoWindows, ARenamedClassKeepsItsNameAndARemovedOneStaysAway) {
    first.send(ShowClassroom());
    first.send(RenameClass{"5A"});
    stale.type("e");
    first.catchUp();
    EXPECT_THAT(first.classNames(), ElementsAre("", "5A"));
    first.send(RemoveClass());
    stale.isStale = false;
    stale.send(AddPoints{0, 1});
    EXPECT_THAT(stale.classNames(), ElementsAre(""));
    EXPECT_EQ(stale.state.screen, Screen::Classroom);
}

TEST(Records, ThePlayersPlaceIsTheSameInEveryWindow) {
    Play first;
    first.send(PlayList{pets()});
    Play second = first.secondWindow();
    second.send(PlayList{pets()});
    winWords(first, 1);
    first.type("z");
    second.catchUp();
    EXPECT_EQ(second.progress(), (words::ListPosition{2, 4, 1}));
    EXPECT_EQ(second.hangman().round, first.hangman().round);
}

TEST(Records, AStaleWindowUndoesNeitherAFoundWordNorANewPass) {
    Play first;
    first.send(PlayList{pets()});
    winWords(first, 1);
    Play stale = first.secondWindow();
    stale.send(PlayList{pets()});
    stale.isStale = true;
    first.win();
    stale.type("z");
    first.catchUp();
    EXPECT_EQ(first.progress(), (words::ListPosition{2, 4, 2}));
    first.send(RestartList());
    stale.type("x");
    first.catchUp();
    EXPECT_EQ(first.progress(), (words::ListPosition{1, 4, 0}));
}

TEST(Records, HomeworkGoesOnInAnotherWindowThoughTheFirstNeverClosed) {
    Play first;
    first.openHomework(petsHomework(), "Ana");
    first.type("cx");
    Play second = first.secondWindow();
    second.openHomework(petsHomework(), "ANA");
    EXPECT_EQ(second.hangman().round, first.hangman().round);
    second.type("at");
    first.catchUp();
    EXPECT_EQ(first.frame().homework->item, 2);
}

TEST(Records, ASecondWindowGivesAPupilNoSecondTry) {
    Play first;
    Play second = first.secondWindow();
    first.openHomework(petsHomework(), "Ana");
    second.openHomework(petsHomework(), "Ana");
    first.type("xyz");
    second.isStale = true;
    second.type("cat");
    second.isStale = false;
    second.catchUp();
    EXPECT_EQ(second.state.assignment->work().tries.at(0).letters, U"XYZ");
}

TEST(Records, FinishedHomeworkKeepsItsCopyForTheReceipt) {
    Play play;
    play.openHomework(petsHomework(), "Ana");
    play.type("cat");
    play.send(NewGame());
    play.type("dog");
    ASSERT_TRUE(play.state.assignment->isFinished());
    EXPECT_EQ(saving::workUnderWay(play.records->rows).size(), 1U);
}

TEST(Records, WhatAFullDiskCouldNotTakeIsWrittenLater) {
    Play play;
    play.diskIsFull = true;
    play.openHomework(petsHomework(), "Ana");
    play.type("cx");
    play.openHomework(petsHomework(), "Ben");
    play.teach("4A");
    play.send(PlayList{pets()});
    EXPECT_THAT(play.ledger.unwritten(), testing::Not(IsEmpty()));
    play.diskIsFull = false;
    play.catchUp();
    EXPECT_THAT(play.ledger.unwritten(), IsEmpty());
    play.restart();
    EXPECT_EQ(play.hangman().list->name, "Pets");
    play.openHomework(petsHomework(), "Ana");
    EXPECT_EQ(tiles(*play.hangman().round), "C**");
}

TEST(Records, APupilsUnwrittenMovesSurviveAnotherPupilsTurn) {
    Play play;
    play.diskIsFull = true;
    play.openHomework(petsHomework(), "Ana");
    play.type("cx");
    play.openHomework(petsHomework(), "Ben");
    play.openHomework(petsHomework(), "Ana");
    play.diskIsFull = false;
    play.catchUp();
    EXPECT_EQ(play.state.assignment->work().tries.at(0).letters, U"CX");
}

TEST(Records, ADatabaseThatStartsAgainGetsAllThatTheWindowHolds) {
    Play play;
    play.send(PlayList{pets()});
    play.teach("4A");
    play.openHomework(petsHomework(), "Ana");
    play.type("c");
    const MemoryRecords whole = std::exchange(*play.records, {});
    play.ledger.startAgain();
    play.catchUp();
    EXPECT_TRUE(play.records->rows == whole.rows);
    EXPECT_EQ(play.records->copies, whole.copies);
}

TEST_F(OneClassInTwoWindows, ADamagedRowCostsOnlyWhatItHeld) {
    first.records->rows.at("class/" + first.state.classes.chosen).at("board/hangman").value = "{";
    first.catchUp();
    EXPECT_EQ(first.state.screen, Screen::Classroom);
    first.send(OpenLesson());
    EXPECT_TRUE(first.game().awaitsGuess());
    EXPECT_EQ(first.teams().teams.front(), (Team{"Ants", 5}));
}

TEST_F(OneClassInTwoWindows, RestoringBringsAClassThatDiffersBackBesideItOnlyOnce) {
    const saving::RowsByOwner backup = first.records->rows;
    EXPECT_THAT(saving::restored(first.records->rows, backup), IsEmpty());
    first.send(AddPoints{0, 1});
    first.records->restore(backup);
    EXPECT_THAT(saving::restored(first.records->rows, backup), IsEmpty());
    first.catchUp();
    EXPECT_THAT(first.classNames(), ElementsAre("", "4A", "4A"));
    EXPECT_EQ(first.teams().teams.front().points, 6);
}

} // namespace
} // namespace guesswork::test
