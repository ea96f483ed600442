#include "tests/support/play.h"

namespace guesswork::test {
namespace {

using namespace command;

/// How many games were played, and how many won.
using Games = std::pair<int, int>;

Games unaided(const Play& play) {
    return {play.record().unaided.played, play.record().unaided.won};
}

Games hinted(const Play& play) {
    return {play.record().hinted.played, play.record().hinted.won};
}

TEST(Results, AWinCountsOnceHoweverOftenItIsLookedAt) {
    Play play;
    play.win();
    play.send(ShowHint());
    play.send(NoteSecretSeen());
    play.restart();
    play.send(NewGame());
    EXPECT_EQ(unaided(play), Games(1, 1));
    EXPECT_EQ(std::ranges::count(play.log, '\n'), 1);
}

TEST(Results, AnyHelpMakesAWinAHintedOne) {
    const std::vector<std::vector<Command>> helps{
        {ShowClue()},           {ShowHint()}, {NoteSecretSeen()}, {GuessLetter{"q"}, TakeBack()},
        {GiveUp(), TakeBack()},
    };
    for (const auto& help : helps) {
        Play play;
        std::ranges::for_each(help, [&play](const Command& each) { play.send(each); });
        play.restart();
        play.win();
        EXPECT_EQ(unaided(play), Games(0, 0));
        EXPECT_EQ(hinted(play), Games(1, 1));
    }
}

TEST(Results, TheWorkingOfMemoIsHelpEvenIfItIsHiddenAgain) {
    Play play;
    play.send(memoCode("7052"));
    play.send(Toggle{&Preferences::showsWorking});
    play.send(Toggle{&Preferences::showsWorking});
    play.restart();
    play.type("7052");
    EXPECT_EQ(hinted(play), Games(1, 1));
}

TEST(Results, ACodeWhoseWordHasBeenShownIsNoFairWin) {
    Play play;
    play.send(wordCode("RABBIT"));
    play.type("zxqjkv");
    play.send(NewGame());
    play.restart();
    play.send(wordCode("rabbit"));
    play.win();
    EXPECT_EQ(unaided(play), Games(1, 0));
    EXPECT_EQ(hinted(play), Games(1, 1));
    play.send(wordCode("monkey"));
    play.win();
    EXPECT_EQ(unaided(play), Games(2, 1));
}

TEST(Results, TheCodeOfOnesOwnSecretIsNoFairWin) {
    Play play;
    play.send(ShowBoard{BoardId::Digits});
    play.send(ChooseMode{Mode::ComputerWatched});
    play.type("7052");
    play.send(NoteCodeShown());
    play.send(memoCode("7052"));
    play.type("7052");
    EXPECT_EQ(hinted(play), Games(1, 1));
}

TEST(Results, TheNextWordThatTheTeacherHasSeenIsNoFairWin) {
    Play play;
    play.send(NoteSecretSeen());
    play.send(NewGame());
    play.win();
    play.send(NewGame());
    play.win();
    EXPECT_EQ(hinted(play), Games(1, 1));
    EXPECT_EQ(unaided(play), Games(1, 1));
}

TEST(Results, WalkingOutLosesTheGameUntilItIsUndone) {
    for (const Command& away :
         std::vector<Command>{NewGame(), ChooseMode{Mode::ComputerGuesses}, memoCode("9876")}) {
        Play play;
        play.send(memoCode("7052"));
        play.type("1234");
        play.send(away);
        EXPECT_EQ(unaided(play), Games(1, 0));
        play.restart();
        play.send(Undo());
        EXPECT_EQ(unaided(play), Games(0, 0));
        play.type("7052");
        EXPECT_EQ(unaided(play), Games(1, 1));
    }
}

TEST(Results, AGameWithNoGuessOrWithOtherPeopleIsNotRecorded) {
    Play play;
    play.send(NewGame());
    play.send(PlayTwo{BoardId::Hangman});
    play.setWord("banana");
    play.win();
    play.teach();
    play.send(SetTeams{{"", ""}});
    play.win();
    play.send(EndTeams());
    play.send(NewGame());
    play.win();
    EXPECT_EQ(play.log, "");
}

} // namespace
} // namespace guesswork::test
