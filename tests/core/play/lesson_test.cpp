// Classes, and what each keeps from one lesson to the next.
#include "tests/support/play.h"

namespace guesswork::test {
namespace {

using namespace command;
using testing::ElementsAre;
using testing::IsEmpty;

words::OwnList pets(const std::string& keptId = {}) {
    return listOf("Pets", {"cat", "dog", "hen", "mouse"}, keptId);
}

TEST(Classes, EachKeepsItsTeamsListPlaceRulesPictureAndLetters) {
    Play play;
    play.teach();
    play.send(SetTeams{{"Ants", "Bees"}});
    play.send(ChooseRules{hangman::Rules::classic(9)});
    play.send(ChoosePicture{true});
    play.send(Toggle{&Preferences::lowerCase});
    play.send(PlayList{pets()});
    play.win();
    play.send(NewGame());
    play.type("z");
    const Teams teams = play.teams();
    const std::string word = play.secretWord();
    play.send(ShowClassroom());
    play.send(RenameClass{"4A"});

    play.teach("4B");
    const HangmanBoardView other = play.hangman();
    EXPECT_TRUE(other.frame.lesson == LessonView({"4B", std::nullopt, std::nullopt}));
    EXPECT_FALSE(other.list || other.alphabet.writing.lowerCase || other.frame.canUndo);
    EXPECT_EQ(other.rules, hangman::Rules::classic());
    play.send(PlayList{pets()});
    EXPECT_EQ(play.progress(), (words::ListPosition{1, 4, 0}));
    play.send(SetTeams{{"Ants", "Cats"}});
    EXPECT_EQ(play.teams().teams.front().points, 0);
    play.restart();
    EXPECT_EQ(play.frame().lesson->className, "4B");

    play.teach("4A");
    EXPECT_EQ(play.teams(), teams);
    EXPECT_EQ(play.progress(), (words::ListPosition{2, 4, 1}));
    EXPECT_EQ(play.secretWord(), word);
    EXPECT_EQ(play.hangman().round->misses, U"Z");
    EXPECT_EQ(play.hangman().rules, hangman::Rules::classic(9));
    EXPECT_EQ(play.frame().lesson->showsFlower, true);
    EXPECT_TRUE(play.hangman().alphabet.writing.lowerCase);
}

TEST(Classes, EachKeepsItsPlaceInEveryListApartFromThePlayers) {
    Play play;
    play.teach("4A");
    play.send(PlayList{pets()});
    play.win();
    play.send(NewGame());
    play.send(PlayList{listOf("Fruit", {"fig", "plum"})});
    play.send(PlayFreely());
    play.send(PlayList{pets()});
    EXPECT_EQ(play.progress(), (words::ListPosition{1, 4, 0}));
    play.restart();
    play.teach("4A");
    EXPECT_EQ(play.hangman().list->name, "Fruit");
    play.send(PlayList{pets()});
    EXPECT_EQ(play.progress(), (words::ListPosition{2, 4, 1}));
}

TEST(Classes, AreSortedByNumberAndNoNameIsGivenTwice) {
    Play play;
    play.send(ShowClassroom());
    for (const char* name : {"Class 10", "Class 2", "class 2", "", "Class 1"}) {
        play.send(AddClass{name});
    }
    play.send(RenameClass{"CLASS 10"});
    play.restart();
    EXPECT_THAT(play.classNames(), ElementsAre("", "Class 1", "Class 2", "Class 10"));
    EXPECT_EQ(std::get<ClassroomView>(play.view()).chosen, 1);
    play.send(RemoveClass());
    play.restart();
    EXPECT_THAT(play.classNames(), ElementsAre("", "Class 2", "Class 10"));
    EXPECT_EQ(std::get<ClassroomView>(play.view()).chosen, 0);
}

TEST(Classes, TheFlagOpensALessonAndItsChoicesAreForThatClass) {
    Play play;
    play.teach("4A");
    play.send(PlayList{pets()});
    play.send(PlayFreely());
    play.send(Start{.language = "en",
                    .board = BoardId::Digits,
                    .afresh = true,
                    .mode = Mode::ForClass,
                    .lesson = play.state.classes.named("4A")});
    EXPECT_TRUE(play.memo().isDigits() && play.memo().setting && play.frame().lesson);
    EXPECT_EQ(play.state.classes.view().list->name, "Pets");
    EXPECT_EQ(play.state.freePlay.inView, BoardId::Hangman);
}

TEST(Lesson, EndingATeamGameKeepsTheTeamsAndTheirPoints) {
    Play play;
    play.teach("4A");
    play.send(SetTeams{{"Ants", "Bees"}});
    play.send(AddPoints{1, 4});
    play.send(EndTeams());
    play.restart();
    EXPECT_FALSE(play.frame().lesson->teams);
    play.win();
    play.send(SetTeams{{"Ants", "Bees"}});
    EXPECT_THAT(play.frame().lesson->teams->teams.teams, ElementsAre(Team{"Ants", 0}, Team{"Bees", 4}));
}

TEST(Lesson, SettingThePointsToNothingCanBeUndoneOnce) {
    Play play;
    play.teach("4A");
    play.send(SetTeams{{"Ants", "Bees"}});
    play.send(AddPoints{1, 4});
    play.send(ResetTeamScores());
    play.send(ResetTeamScores());
    play.restart();
    EXPECT_THAT(play.teams().teams, ElementsAre(Team{"Ants", 0}, Team{"Bees", 0}));
    EXPECT_TRUE(play.frame().lesson->teams->canRestorePoints);
    play.send(AddPoints{0, 1});
    play.send(RestoreTeamScores());
    play.send(RestoreTeamScores());
    EXPECT_THAT(play.teams().teams, ElementsAre(Team{"Ants", 1}, Team{"Bees", 4}));
}

TEST(Lesson, TeamsPlayTheTeachersOwnSecretAndItsEndSaysWhoScored) {
    Play play;
    play.teach();
    play.send(SetTeams{{"Ants", "Bees"}});
    play.send(ChooseMode{Mode::ForClass});
    play.setWord("ox");
    play.type("ox");
    EXPECT_EQ(play.frame().lesson->finish, (Credit{play.game().attempt.id, 1, 1 + finishingPoints}));
}

TEST(Lesson, TeamsAndClassesCannotBeChangedFromFreePlay) {
    Play play;
    play.send(SetTeams{{"Ants", "Bees"}});
    play.send(AddClass{"4A"});
    play.send(ChooseMode{Mode::ForClass});
    EXPECT_THAT(play.state.classes.lessons, IsEmpty());
    EXPECT_EQ(play.frame().mode, Mode::Solo);
}

TEST(Lesson, AListCanBeKeptAfterwardsFromAnyScreen) {
    for (const Command& away : std::vector<Command>{OpenLesson(), ShowClassroom(), PlayFreely()}) {
        Play play;
        play.teach("4A");
        play.send(PlayList{pets()});
        play.win();
        play.send(away);
        EXPECT_FALSE(play.state.classes.view().list->isKept);
        play.send(UpdateList{pets("kept")});
        play.restart();
        EXPECT_TRUE(play.state.classes.view().list->isKept);
        EXPECT_EQ(play.state.classes.view().list->progress, (words::ListPosition{1, 4, 1}));
    }
}

TEST(Lesson, NeitherTheWorkingNorAHintTellsOfTheList) {
    const auto viewOf = [](const std::string& word) {
        Play play;
        play.teach();
        play.send(PlayList{listOf("Spellings", {word})});
        play.send(Toggle{&Preferences::showsWorking});
        EXPECT_FALSE(std::get<HangmanBoardView>(play.fullView()).reasoning);
        play.send(ShowHint());
        return std::get<HangmanBoardView>(play.fullView());
    };
    EXPECT_TRUE(viewOf("accident") == viewOf("jumbling"));
    EXPECT_GT(viewOf("accident").reasoning->wordsLeft, 1);
}

TEST(Lesson, NoReasoningAppearsUnaskedAndTheCodesNeedASecondPress) {
    Play play;
    play.teach();
    play.send(memoCode("YORB", "memo"));
    const auto full = [&play] { return std::get<MemoBoardView>(play.fullView()); };
    EXPECT_FALSE(full().coaching.guides || full().reasoning);
    play.type("YORG ");
    play.send(Toggle{&Preferences::showsWorking});
    EXPECT_EQ(full().reasoning->working.codesLeft.back(), 2);
    EXPECT_THAT(full().reasoning->working.survivors, IsEmpty());
    play.send(ShowCodes());
    EXPECT_EQ(full().reasoning->working.survivors.size(), 2);
    play.type("YORV ");
    EXPECT_THAT(full().reasoning->working.survivors, IsEmpty());
    play.send(TakeBack());
    EXPECT_THAT(full().reasoning->working.survivors, IsEmpty());
}

TEST(Lesson, ADemonstrationUsesUpNoWordOfTheList) {
    Play play;
    play.teach();
    play.send(PlayList{listOf("Pets", {"cat", "dog"})});
    const std::string word = play.secretWord();
    play.send(ChooseMode{Mode::Demonstration});
    play.send(NewGame());
    while (!play.game().isOver()) {
        play.send(AnswerLetter{std::get<HangmanBoardView>(play.fullView()).computersLetter().value(), {}});
        play.restart();
    }
    play.send(ChooseMode{Mode::Solo});
    EXPECT_EQ(play.secretWord(), word);
    EXPECT_EQ(play.progress().word, 1);
}

TEST(Classes, TwoOfOneNameAreToldApartAsTheListShowsThem) {
    Lesson lesson;
    lesson.name = "4A";
    Classes classes;
    classes.lessons["1"] = classes.lessons["2"] = std::make_shared<const Lesson>(lesson);
    EXPECT_EQ(classes.listedAs("4a"), "1");
    EXPECT_EQ(classes.listedAs("4A (2)"), "2");
    EXPECT_EQ(classes.listedAs("4A (3)"), std::nullopt);
}

} // namespace
} // namespace guesswork::test
