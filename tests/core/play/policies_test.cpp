// What each activity allows.
#include "tests/support/play.h"

namespace guesswork::test {
namespace {

using namespace command;
using enum Mode;
using TakingBack = Policy::TakingBack;

TEST(Policies, FreePlayAllowsEverythingThatOnePlayerNeeds) {
    Play play;
    Policy expected{.modes = {Solo, Slippery, ComputerGuesses, ComputerWatched},
                    .choosesRules = true,
                    .playsLists = true,
                    .dealsAgain = true,
                    .reenters = true,
                    .takingBack = TakingBack::InTeachersWindow,
                    .teacherTools = true,
                    .givesUp = true,
                    .givesStars = true};
    EXPECT_EQ(play.frame().policy, expected);
    play.send(ShowBoard{BoardId::Colours});
    std::erase(expected.modes, Slippery);
    expected.working = true;
    EXPECT_EQ(play.frame().policy, expected);
}

TEST(Policies, TodayHasHintsAndItsWorkingComesAfterTheEnd) {
    Play play;
    play.send(PlayDaily{BoardId::Colours});
    EXPECT_EQ(play.frame().policy, (Policy{.hints = true, .givesStars = true}));
    play.guess(play.secretCode());
    EXPECT_EQ(play.frame().policy, (Policy{.hints = true, .working = true, .givesStars = true}));
}

TEST(Policies, APuzzleHasOnlyHints) {
    Play play;
    play.send(OpenPuzzle{1});
    EXPECT_EQ(play.frame().policy, (Policy{.hints = true, .givesStars = true}));
}

TEST(Policies, AMatchFollowsWhoseTurnItIs) {
    Play play;
    play.send(PlayTwo{BoardId::Digits});
    EXPECT_EQ(play.frame().policy, (Policy{.choosesRules = true, .hints = false, .hintPrice = 2}));
    play.type("7052");
    EXPECT_EQ(play.frame().policy, (Policy{.reenters = true, .hints = false, .hintPrice = 2}));
    play.send(Proceed());
    EXPECT_EQ(play.frame().policy, (Policy{.hints = false, .hintPrice = 2}));
    play.send(Proceed());
    EXPECT_EQ(play.frame().policy, (Policy{.hints = true, .hintPrice = 2, .givesUp = true}));
    play.type("7052");
    EXPECT_EQ(play.frame().policy, (Policy{.hints = false, .hintPrice = 2, .working = true}));
}

TEST(Policies, ALessonHasTheTeachersModesAndTakesBackOnTheBoard) {
    Play play;
    play.teach();
    play.send(ShowBoard{BoardId::Digits});
    EXPECT_EQ(play.frame().policy,
              (Policy{.modes = {Solo, ForClass, Demonstration, ComputerWatched, ComputerGuesses},
                      .choosesRules = true,
                      .playsLists = true,
                      .dealsAgain = true,
                      .reenters = true,
                      .working = true,
                      .asksBeforeCodes = true,
                      .takingBack = TakingBack::OnBoard,
                      .teacherTools = true,
                      .givesUp = true}));
}

TEST(Policies, HomeworkHasHintsOnlyIfTheTeacherAllows) {
    for (const bool hints : {false, true}) {
        Play play;
        Random random(1);
        play.openHomework(sentOut(homework::randomSecrets({}, 2, random), hints), "Ana");
        EXPECT_EQ(play.frame().policy, (Policy{.hints = hints, .givesStars = true}));
        play.guess(play.secretCode());
        EXPECT_FALSE(play.frame().policy.working);
    }
}

TEST(Policies, EachPermissionOpensItsOwnCommands) {
    const std::vector<std::pair<Policy, std::vector<Command>>> opened{
        {{.modes = {Slippery}}, {ChooseMode{Slippery}}},
        {{.choosesRules = true},
         {ChooseRules(), ChooseTopic(), ChooseEasyWords(), ChooseDigraphs(), ChooseLanguage()}},
        {{.playsLists = true},
         {PlayList{listOf("", {"cat"})}, RestartList(), RepeatWords(),
          Toggle{&Preferences::alwaysShowsClue}}},
        {{.dealsAgain = true}, {NewGame(), StartAfresh(), StartEasy(), Undo(), TryAgain()}},
        {{.reenters = true}, {ReenterSecret()}},
        {{.working = true}, {Toggle{&Preferences::showsWorking}, Toggle{&Preferences::warns}, ShowCodes()}},
        {{.takingBack = TakingBack::OnBoard}, {TakeBack()}},
        {{.teacherTools = true}, {wordCode("cat"), NoteSecretSeen(), NoteCodeShown(), NoteGuessWeighed()}},
        {{.givesUp = true}, {GiveUp()}}};
    for (const auto& [policy, unused] : opened) {
        for (const auto& [needed, commands] : opened) {
            for (const Command& command : commands) {
                EXPECT_EQ(policy.allows(command, false), policy == needed);
            }
        }
    }
    EXPECT_FALSE(Policy{.hints = false}.allows(ShowHint(), false));
    EXPECT_TRUE(Policy().allows(NewGame(), true));
}

} // namespace
} // namespace guesswork::test
