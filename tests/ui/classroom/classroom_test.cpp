#include "app/storage/list_store.h"
#include "tests/support/files_on_disk.h"
#include "tests/support/window/menu_items.h"
#include "tests/support/window/player.h"

#include <QClipboard>
#include <QTimer>

using namespace guesswork;
using test::Hands;
using test::Player;

namespace {

void startTeams(const Player& player, const QStringList& choices = {}) {
    player.classroom();
    player.press("chooseTeams");
    for (const QString& choice : choices) {
        player.press(choice);
    }
    player.press("Play");
}

QString teamInTurn(const Player& player) {
    return player.nextStep().section("Your turn, ", 1);
}

QTimer& clockOf(const Player& player) {
    return *player.window().findChild<QTimer*>("turnClock");
}

void letPass(const Player& player, int seconds) {
    for (int second = 0; second < seconds && clockOf(player).isActive(); ++second) {
        QTimerEvent tick(clockOf(player).timerId());
        QCoreApplication::sendEvent(&clockOf(player), &tick);
    }
}

QString codeOf(const Player& player) {
    player.chooseForClass(ui::Action::ShowCode);
    const QString code = player.read("code");
    player.press("Close");
    return code;
}

} // namespace

class ClassroomTest : public QObject {
    Q_OBJECT
private Q_SLOTS:
    void teamsTakeTurnsAndScoreLetters_data() { test::withEitherHands(); }
    void teamsTakeTurnsAndScoreLetters() {
        QFETCH(const Hands, hands);
        const Player player({}, hands);
        QVERIFY(!player.sees("teams"));
        startTeams(player, {"teams3"});
        QVERIFY(player.says("scoring", "1 point for each letter"));
        QVERIFY(!player.sees("clock"));
        player.choose("mode", {"My secret"});
        player.setWord("banana");
        QCOMPARE(teamInTurn(player), "Owls!");
        player.letters("AZZ");
        QCOMPARE(teamInTurn(player), "Bees!"); // A letter that was tried already costs no turn.
        player.letters("NB");
        QCOMPARE(player.read("team1"), "Owls: 7 points");
        QCOMPARE(player.read("team2"), "Foxes: 0 points");
        QCOMPARE(player.read("team3"), "Bees: 2 points");

        QCOMPARE(player.nextStep(), "Owls found it, and won 7 points in this game!");

        player.press("finishTeams");
        QCOMPARE(player.read("winners"), "First place: Owls!");
        QCOMPARE(player.read("standing2"), "2. Bees: 2 points");
        player.press("End the team game");
        QVERIFY(!player.sees("teams"));
    }

    void teamsKeepTheirPointsFromBoardToBoard() {
        const Player player;
        player.lesson();
        player.chooseForClass(ui::Action::Teams);
        player.type("<b>R&D\r");
        player.choose("mode", {"My secret"});
        player.type("banana\ra");
        player.key(Qt::Key_3, Qt::ControlModifier);
        player.choose("mode", {"My secret"});
        player.type("705290259025");
        QCOMPARE(player.read("team1"), "<b>R&D: 3 points"); // The same row again could not be the secret.
        QCOMPARE(player.read("team2"), "Foxes: 1 point");
        player.click("team1");
        player.type("7052");
        QCOMPARE(player.read("team1"), "<b>R&D: 7 points");
        player.click("finishTeams");
        player.click("Start again from 0");
        QCOMPARE(player.read("team1"), "<b>R&D: 0 points");
    }

    void aTeamSpellsTheWholeWordAndTheTeacherGivesAPoint() {
        const Player player;
        startTeams(player);
        player.choose("mode", {"My secret"});
        player.setWord("banana");
        player.click("wholeWord");
        player.type("bandit\r");
        QCOMPARE(player.nextStep(), "No, it is not “bandit”. Your turn, Foxes!");
        player.click("wholeWord");
        player.letters("BANANA");
        player.click("Try this word");
        QCOMPARE(player.read("team2"), "Foxes: 9 points");
        player.choose("points", {"−1  Foxes"});
        player.choose("points", {"+1  Owls"});
        QCOMPARE(player.read("team1") + player.read("team2"), "Owls: 1 pointFoxes: 8 points");
        player.key(Qt::Key_Return);
        QVERIFY(player.nextStep().startsWith("Type a word"));
    }

    void endingTheTeamGameKeepsTheTeamsAndTheirPoints() {
        const Player player;
        player.lesson();
        player.chooseForClass(ui::Action::Teams);
        player.type("Reds\r");
        player.choose("points", {"+1  Reds"});
        player.click("finishTeams");
        player.click("End the team game");
        QVERIFY(!player.sees("teams"));
        player.classroom();
        QVERIFY(player.says("lessonTeams", "Reds 1 · "));
        player.click("chooseTeams");
        player.click("Play");
        QCOMPARE(player.read("team1"), "Reds: 1 point");
    }

    void thePointsCanBeBroughtBack() {
        const Player player;
        const auto startFromZero = [&player] {
            player.click("finishTeams");
            player.click("Start again from 0");
        };
        startTeams(player);
        player.choose("points", {"+1  Foxes"});
        QVERIFY(!player.sees("restorePoints"));
        startFromZero();
        QCOMPARE(player.read("team2"), "Foxes: 0 points");
        player.click("restorePoints");
        QCOMPARE(player.read("team2"), "Foxes: 1 point");
        QVERIFY(!test::menuItems(player, "lesson").contains("Bring the points back"));

        startFromZero();
        player.choose("points", {"+1  Foxes"});
        QVERIFY(!player.sees("restorePoints"));
        player.chooseForClass(ui::Action::RestorePoints);
        QCOMPARE(player.read("team2"), "Foxes: 2 points");
    }

    void sixTeamsKeepTheRoomForTheirNamesAfterAReset() {
        const Player player;
        startTeams(player, {"teams6", "timer4"});
        player.choose("points", {"+1  Foxes"});
        const int width = player.find("team2")->width();
        player.click("finishTeams");
        player.click("Start again from 0");
        QCOMPARE(player.find("team2")->width(), width);
        player.chooseForClass(ui::Action::RestorePoints);
        QCOMPARE(player.read("team2"), "Foxes: 1 point");
    }

    void aMoveIsTakenBackOnTheBoardOnlyInALesson_data() { test::withEitherHands(); }
    void aMoveIsTakenBackOnTheBoardOnlyInALesson() {
        QFETCH(const Hands, hands);
        const Player player({}, hands);
        player.letters("E");
        QVERIFY(!player.sees("takeBackMove"));
        startTeams(player);
        player.choose("mode", {"My secret"});
        player.setWord("banana");
        QVERIFY(!player.sees("takeBackMove"));
        player.letters("A");
        player.press("takeBackMove");
        QCOMPARE(player.read("word"), "The word: * * * * * *");
        QCOMPARE(player.read("team1"), "Owls: 0 points");
        QCOMPARE(teamInTurn(player), "Owls!");
    }

    void theCodesThatAreLeftNeedASecondPress() {
        const Player player;
        player.lesson();
        player.key(Qt::Key_3, Qt::ControlModifier);
        player.choose("mode", {"My secret"});
        player.type("7052"
                    "1234"
                    "5678"
                    "9025"
                    "0752");
        player.click("showWorking");
        QTRY_VERIFY(player.sees("showCodes"));
        QCOMPARE(player.allText().filter("7 0 5 2"), QStringList());
        player.click("showCodes");
        QVERIFY(player.says("survivors", "7 0 5 2"));
        player.type("1234");
        player.waitForThought();
        QVERIFY(player.sees("showCodes") && !player.sees("survivors"));
    }

    void aPresentedListShowsNoWordAndCanBeKept() {
        const QTemporaryDir folder;
        test::putFile(folder.filePath("Week 3.txt"), "accident\nbicycle\n");
        const Player player({"--present", folder.filePath("Week 3.txt").toStdString()});
        QTRY_VERIFY(player.says("topic", "Week 3"));
        QVERIFY(!player.sees("showWorking"));
        player.key(Qt::Key_F3);
        QVERIFY(!player.sees("wordsLeft"));
        player.click("hint");
        QTRY_VERIFY(player.says("nextStep", "Try "));
        QCOMPARE(player.allText().filter(QRegularExpression("(?i)accident|bicycle")), QStringList());
        const QString items = test::menuItems(player, "game") + test::menuItems(player, "menu");
        for (const char* showsWords : {"My lists", "Set homework", "Worksheets", "Preview"}) {
            QVERIFY2(!items.contains(showsWords), showsWords);
        }

        player.choose("game", {"Week 3", "My own words", "Keep this list"});
        QTRY_VERIFY(player.says("note", "You will find “Week 3”"));
        player.click("OK");
        QCOMPARE(desktop::ListStore().lists().value(0).name, "Week 3");
        QVERIFY(!test::menuItems(player, "game").contains("Keep this list"));
        QVERIFY(player.says("topic", "Week 3 · 1 of 2"));
    }

    void aGuessIsWeighedBeforeItIsPlayed() {
        const Player player({"--rules", "mastermind"});
        player.type("111");
        player.key(Qt::Key_F4);
        player.type("1");
        QTRY_VERIFY_WITH_TIMEOUT(
            player.says("theirs", "sorts 1,296 codes into 5 groups. The largest has 625."), 60'000);
        QTRY_VERIFY(player.says("best", "into 14 groups. The largest has 276."));
        QCOMPARE(player.game().guessCount(), 0);
        player.type("1122\r");
        QCOMPARE(player.game().guessCount(), 1);
        QVERIFY(player.game().attempt.hinted);
    }

    void hangmanHasADemonstration() {
        const Player player({"--seed", "1"});
        player.lesson();
        player.choose("mode", {"Demonstration"});
        for (int move = 0; !player.game().isOver(); ++move) {
            player.waitForThought();
            QVERIFY(player.nextStep().contains("still fit"));
            player.key(Qt::Key_Return);
            QCOMPARE(player.game().guessCount(), move + 1);
        }
    }

    void theTimerPassesTheTurnAndThenRests() {
        const Player player;
        startTeams(player, {"timer1"});
        letPass(player, 14);
        QCOMPARE(player.read("clock"), "0:01");
        letPass(player, 1);
        QCOMPARE(teamInTurn(player), "Foxes!");
        player.click("clock");
        QVERIFY(!clockOf(player).isActive());
        player.click("clock");
        player.click("help");
        letPass(player, 20);
        player.click("Got it");
        QCOMPARE(teamInTurn(player), "Foxes!");
        letPass(player, 1000);
        QVERIFY(!clockOf(player).isActive());
        QCOMPARE(player.read("clock"), "0:15");
    }

    void aCodeGivesAnotherMachineTheSameWord() {
        QString code;
        QString word;
        QString clue;
        {
            const Player teacher({"--language", "sl", "--rules", "classic"});
            teacher.choose("menu", {"Jezik / ", "English"});
            code = codeOf(teacher);
            teacher.type("qwxyabcčdefghijklmnoprsštuvzž");
            word = teacher.read("word");
            clue = teacher.read("clue");
        }
        const Player pupil({"--game", "digits"});
        pupil.choose("menu", {"Enter a game code"});
        pupil.type(code.toLower().replace('-', ' ') + '\r');
        QVERIFY(pupil.says("rules", "Classic"));
        QVERIFY(pupil.sees("keyČ"));
        pupil.type("qwxyabcčdefghijklmnoprsštuvzž");
        QCOMPARE(pupil.read("word"), word);
        QCOMPARE(pupil.read("clue"), clue);
    }

    void aCodeGivesTheSameRulesAndSecretFromTheCommandLine() {
        QString code;
        {
            const Player teacher;
            teacher.lesson();
            teacher.click("memoTab");
            teacher.choose("rules", {"Very hard: Super"});
            teacher.choose("mode", {"My secret"});
            teacher.row("YYCPB");
            code = codeOf(teacher);
        }
        const Player pupil({"--code", code.toStdString()});
        QVERIFY(pupil.says("rules", "Super"));
        pupil.row("YYCPB");
        QVERIFY(pupil.says("result", "cracked it in 1"));
    }

    void aSlipInACodeIsCaughtAndCanBeMended() {
        const Player player({"--game", "digits", "--seed", "1"});
        const QString code = codeOf(player);
        player.choose("menu", {"Enter a game code"});
        player.type(code.chopped(1) + (code.back() == code.front() ? code[1] : code.front()) + '\r');
        QVERIFY(player.says("note", "not quite right"));
        player.key(Qt::Key_Backspace);
        player.type(code.right(1) + '\r');
        QVERIFY(player.dialog() == nullptr);
    }

    void theDemonstrationShowsEachSplitAndFindsTheSecret() {
        const Player player({"--seed", "2"});
        player.lesson();
        player.click("memoTab");
        player.choose("rules", {"Hard: Mastermind"});
        player.choose("mode", {"Demonstration"});
        QTRY_VERIFY(player.says("coach", "sorts 1,296 codes into 14 groups. The largest has 276."));
        QVERIFY(player.find("groups")->accessibleDescription().startsWith(
            "Right place: 0. Wrong place: 1. Codes left: 276"));
        for (int step = 0; step < 6 && !player.sees("nextGame"); ++step) {
            player.waitForThought();
            player.click("check");
        }
        QVERIFY(player.says("rivalSays", "I found it"));
        player.click("nextGame");
        QTRY_VERIFY(player.says("coach", "sorts 1,296 codes"));
    }

    void theFlowerTakesTheGallowsOutOfTheWordsToo() {
        const test::Home home;
        Player(home).choose("menu", {"Picture", "Flower"});
        const Player player(home);
        player.click("help");
        QCOMPARE(player.allText().filter(QRegularExpression("Hangman|penjat|drawing")), QStringList());
        player.click("Got it");
        QCOMPARE(player.read("hangmanTab"), "Flower");
    }
};

const bool added = test::addSuite<ClassroomTest>("classroom_test");

#include "classroom_test.moc"
