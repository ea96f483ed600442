#include "tests/desktop/support/player.h"

#include <QRegularExpression>

using namespace guesswork;
using test::Hands;
using test::Player;

namespace {

void setDigits(const Player& player, const QString& secret) {
    player.twoPlayers();
    player.symbols(secret);
}

/// The guess that the computer has put in a row, as it is written.
std::string guessIn(const Player& player, int row) {
    std::string written;
    for (int place = 1; place <= 4; ++place) {
        written += player.read(QString("row%1.%2").arg(row).arg(place)).section(": ", 1).front().toLatin1();
    }
    return written;
}

void giveMarks(const Player& player, const memo::Marks& marks, Hands hands) {
    for (const memo::Mark mark : marks) {
        const auto index = static_cast<int>(mark);
        const QString key = QStringList{"markNone", "markWhite", "markBlack"}.at(index);
        if (hands == Hands::Keyboard) {
            player.type(QString("-wb").at(index));
        } else if (player.sees(key)) {
            player.click(key);
        }
    }
    hands == Hands::Mouse ? player.click("check") : player.key(Qt::Key_Return);
}

} // namespace

class MemoCoachTest : public QObject {
    Q_OBJECT
private Q_SLOTS:
    void theWorkingIsOffUntilAskedFor() {
        const Player player({"--game", "digits"});
        setDigits(player, "7052");
        player.symbols("123456789025");
        QVERIFY(!player.sees("charts") && !player.sees("coach"));
        player.click("showWorking");
        QTRY_COMPARE(player.read("charts"), "Codes left: 5040, 1440, 504, 23");
        QVERIFY(player.find("charts")->accessibleDescription().contains("\n2: 35% 0% 35% 30%\n"));
        QVERIFY(!player.sees("survivors"));
        player.pointAt("row3");
        QVERIFY(player.says("coach", "of 9025, 1 in the right place, 2 in a wrong place"));
        player.symbols("0752");
        QTRY_VERIFY(player.says("survivors", "7052"));
        player.resize({800, 560});
        QCOMPARE(player.layoutFaults(), QStringList());
    }

    void aHintComesInSteps_data() { test::withEitherHands(); }
    void aHintComesInSteps() {
        QFETCH(const Hands, hands);
        const Player player({"--game", "digits"}, hands);
        setDigits(player, "7052");
        player.symbols("12345678");
        player.press("hint");
        QTRY_COMPARE(
            player.read("coach"),
            "Rows 1 and 2 account for three of the four digits, so exactly one of 0 and 9 is in the secret.");
        player.press("showGuess");
        QTRY_VERIFY(player.says("coach", "of the 504 codes"));
        const QString guess = QRegularExpression("guess is (\\d+)").match(player.read("coach")).captured(1);
        player.press("useGuess");
        QCOMPARE(guessIn(player, 3), guess.toStdString());
        QVERIFY(!player.sees("coach"));
    }

    void aWarningHoldsBackAGuessThatCannotBeRight() {
        const Player player({"--game", "digits"});
        setDigits(player, "7052");
        player.choose("rules", {"Warn me"});
        player.symbols("12342056");
        player.symbols("0178");
        QVERIFY(player.nextStep().startsWith("Row 2 shows that this cannot be the secret"));
        QCOMPARE(player.read("row3"), "Row 3: 0, 1, 7, 8.");
        player.click("check");
        QVERIFY(player.says("row3", "Right place"));
    }

    void rowsThatHoldEveryDigitAreSaidToHoldThemAll() {
        const Player player({"--game", "digits"});
        setDigits(player, "1357");
        player.symbols("12345678");
        player.click("hint");
        QTRY_VERIFY(player.says("coach", "Rows 1 and 2 account for all the secret’s digits, so"));
    }

    void aFinishedGameIsReviewedRowByRow() {
        const Player player({"--game", "digits"});
        setDigits(player, "7052");
        player.symbols("123412357052");
        player.click("hint");
        QTRY_VERIFY(player.says("coach", "Row 1 took the codes left from 5,040 to 1,440."));
        QVERIFY(player.says("coach", "Played 1234: leaves at most 1,440; guesses to go: 5.21"));
        QVERIFY(player.says("coach", "No guess was better!"));
        player.click("next");
        QTRY_VERIFY(player.says("coach", "Played 1235"));
        QVERIFY(!player.says("coach", "No guess was better!"));
        player.click("row3.1");
        QTRY_VERIFY(player.says("coach", "to 1."));
        QVERIFY(!player.find("next")->isEnabled());
        player.click("nextGame");
        QVERIFY(!player.sees("coach"));
    }

    void theComputerFindsACodeThatAPersonMarks_data() { test::withEitherHands(); }
    void theComputerFindsACodeThatAPersonMarks() {
        QFETCH(const Hands, hands);
        for (const auto& [name, written] : {std::pair("memo", "GVRY"), std::pair("digits", "7052")}) {
            const memo::Rules rules = memo::rulesNamed(name).value();
            const memo::Code secret = memo::parseCode(written, rules).value();
            const Player player({"--rules", name}, hands);
            player.choose("mode", {"Computer guesses"});
            for (int row = 1; !player.sees("result"); ++row) {
                QTRY_VERIFY(player.sees("check"));
                giveMarks(
                    player,
                    memo::score(secret, memo::parseCode(guessIn(player, row), rules).value(), rules.marking),
                    hands);
                QTRY_VERIFY(!player.says("nextStep", "Thinking"));
            }
            QVERIFY(player.says("result", "I found it"));
        }
    }

    void clashingMarksAreNamedAndCanBeCorrected_data() { test::withEitherHands(); }
    void clashingMarksAreNamedAndCanBeCorrected() {
        QFETCH(const Hands, hands);
        const Player player({"--rules", "digits"}, hands);
        player.choose("mode", {"Computer guesses"});
        for (int row = 0; row < 2; ++row) { // Ten digits cannot miss two guesses altogether.
            QTRY_VERIFY(player.sees("check"));
            giveMarks(player, memo::Marks(4), hands);
        }
        QTRY_VERIFY(player.says("nextStep", "rows 1 and 2 cannot all be true"));
        QVERIFY(!player.sees("check"));
        player.press("row2");
        giveMarks(player, memo::countedMarks(1, 2, 4), hands);
        QTRY_VERIFY(player.sees("check"));
        QVERIFY(player.says("row2", "Right place: 1. Wrong place: 2."));
    }

    void theComputerIsWatchedStepByStep() {
        const Player player({"--rules", "mastermind"});
        player.choose("mode", {"Watch"});
        player.row("GGVY");
        int rows = 0;
        for (; !player.sees("result"); ++rows) {
            QTRY_VERIFY(player.sees("check"));
            player.click("check");
        }
        QCOMPARE_LE(rows, 6);
        QCOMPARE(player.read("secret"), "Secret: green, green, violet, yellow.");
    }
};

const bool added = test::addSuite<MemoCoachTest>("memo_coach_test");

#include "memo_coach_test.moc"
