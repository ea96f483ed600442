#include "tests/support/window/player.h"

#include <QClipboard>
#include <QRegularExpression>

using namespace guesswork;
using test::Hands;
using test::Player;

namespace {

void setDigits(const Player& player, const QString& secret) {
    const memo::Rules rules = memo::defaultRules(memo::Board::Digits);
    player.send(
        command::PlayCode{MemoChallenge{rules, memo::parseCode(secret.toStdString(), rules).value()}});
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
        QVERIFY(!player.sees("charts") && player.sees("legend"));
        player.click("showWorking");
        QTRY_COMPARE(player.read("charts"), "Codes left: 5040, 1440, 504, 23");
        QVERIFY(player.find("charts")->accessibleDescription().contains("\n2: 35% 0% 35% 30%\n"));
        QVERIFY(!player.sees("survivors"));
        player.pointAt("row3");
        QVERIFY(player.says("coach", "Row 3 has one in the right place, and two in a wrong place"));
        player.symbols("0752");
        QTRY_VERIFY(player.says("survivors", "7 0 5 2"));
        player.resize({800, 560});
        QCOMPARE(player.layoutFaults(), QStringList());
    }

    void aHintComesInSteps_data() { test::withEitherHands(); }
    void aHintComesInSteps() {
        QFETCH(const Hands, hands);
        const Player player({"--game", "digits"}, hands);
        setDigits(player, "1357");
        player.symbols("12345678");
        player.press("hint");
        QTRY_COMPARE(player.read("coach"),
                     "Rows 1 and 2 already hold all four digits. So which digit is out?");
        QCOMPARE(player.read("coachTitle"), "Count the pegs");
        QVERIFY(player.nextStep().startsWith("Click your answer"));
        player.press("continueHint");
        QVERIFY(player.says("coach", "So 0 and 9 are out."));
        QCOMPARE(player.read("note9"), "9 in the secret");
        player.press("continueHint");
        QCOMPARE(player.read("note9"), "9 in the secret: no");
        QTRY_VERIFY(player.says("coach", "?"));
        player.press("showGuess");
        QTRY_VERIFY(player.says("coach", "guess is"));
        QVERIFY(!player.says("coach", "average"));
        const QString guess =
            QRegularExpression("guess is ([\\d ]+)").match(player.read("coach")).captured(1).remove(' ');
        player.press("continueHint");
        QCOMPARE(guessIn(player, 3), guess.toStdString());
        QVERIFY(!player.sees("coach"));
    }

    void aHintsQuestionIsAnsweredOnTheTray_data() { test::withEitherHands(); }
    void aHintsQuestionIsAnsweredOnTheTray() {
        QFETCH(const Hands, hands);
        const Player player({"--game", "digits"}, hands);
        setDigits(player, "1357");
        player.symbols("12345678");
        player.press("hint");
        player.waitForThought();
        player.press("symbol1");
        QVERIFY(player.says("coach", "Rows 1 and 2 would also fit 1 "));
        QVERIFY(player.read("secret").startsWith("Pretend: 1, "));
        QCOMPARE(player.read("note1"), "1 in the secret");
        player.press("symbol9");
        QVERIFY(player.says("coach", "! So 0 and 9 are out."));
        QCOMPARE(player.read("note0"), "0 in the secret: no");
        QCOMPARE(player.read("row3.1"), "Place 1: empty");
        player.press("symbol1");
        QCOMPARE(player.read("row3.1"), "Place 1: 1");
    }

    void theFirstGameGuidesTwoRows() {
        const Player player({"--game", "colours", "--seed", "1"});
        QVERIFY(player.says("coach", "Try a row of different colours"));
        player.row("YORB");
        QVERIFY(player.says("coach", "is not in the secret"));
        player.row("OBGY");
        player.pointAt("nextStep");
        QVERIFY(player.says("legend", "No mark: not in the secret."));
    }

    void aWarningHoldsBackAGuessThatCannotBeRight() {
        const Player player({"--game", "digits"});
        setDigits(player, "7052");
        player.choose("rules", {"Warn me"});
        player.symbols("12342056");
        player.symbols("0178");
        QVERIFY(player.nextStep().startsWith("Row 2 shows that this cannot be the secret"));
        player.type("9");
        QVERIFY(player.nextStep().startsWith("The row is full."));
        QCOMPARE(player.read("row3"), "Row 3: 0, 1, 7, 8.");
        player.click("check");
        QVERIFY(player.says("row3", "Right place"));
    }

    void aFinishedGameIsReviewedRowByRow_data() { test::withEitherHands(); }
    void aFinishedGameIsReviewedRowByRow() {
        QFETCH(const Hands, hands);
        const Player player({"--game", "colours", "--seed", "1"}, hands);
        for (const char* row : {"YORB", "OBGY", "YBGR", "RBGY"}) {
            player.row(row);
        }
        QTRY_COMPARE(player.read("stars"), "Stars: 2 of 3");
        QTRY_VERIFY(player.sees("confetti"));
        QCOMPARE(player.read("summary"), "For another star, make each guess fit the rows above it.");
        QCOMPARE(player.read("skill"), "Skill: 5 of 10.");
        QVERIFY(player.says("luck", " of 10."));
        QCOMPARE(player.read("review2"), "2: Oops. It does not fit row 1. 1 left");
        const QImage unmarked = player.find("row1")->grab().toImage();
        player.press("review2");
        QCOMPARE(player.read("detail"), "Row 1 showed that orange is not in the secret.");
        QVERIFY(player.find("row1")->grab().toImage() != unmarked);
        player.press("review3");
        QCOMPARE(player.read("codesLeft"), "Codes left: usually 1, this time 1. A better guess was red blue "
                                           "green yellow. It was the secret.");
        QVERIFY(!player.says("detail", "average"));
        player.key(Qt::Key_F3);
        QVERIFY(player.says("detail", "Guesses to go, on average: 2.00 (at best 1.00)"));
        player.press("copyResult");
        QCOMPARE(QGuiApplication::clipboard()->text(), "Guesswork\n★★☆ Colours: 4 tries");
        player.press("review2");
        player.press("tryAgain");
        QVERIFY(player.nextStep().startsWith("Row 2 of 6."));
    }

    void theDigitGridShowsSkillLuckAndTheRowOfAFault() {
        const Player player({"--game", "digits"});
        player.send(command::PlayCode{
            MemoChallenge{memo::defaultRules(memo::Board::Digits),
                          memo::parseCode("7052", memo::defaultRules(memo::Board::Digits)).value()}});
        player.resize({800, 560});
        player.symbols("123412437052");
        QTRY_COMPARE(player.read("stars"), "Stars: 2 of 3");
        QVERIFY(player.says("skill", "6 of 10") && player.sees("luck"));
        player.click("review2");
        QCOMPARE(player.read("detail"), "The secret has 1 digit from row 1. You kept 4 of its digits.");
        QVERIFY(player.says("codesLeft", "A better guess was"));
        QCOMPARE(player.layoutFaults(), QStringList());
    }

    void enterStartsTheNextGameAndAnimationCanBeOff() {
        const Player player({"--game", "colours", "--seed", "1"});
        player.choose("menu", {"Animation"});
        player.type("rbgy\r");
        QTRY_COMPARE(player.read("stars"), "Stars: 3 of 3");
        player.type({});
        QVERIFY(!player.sees("confetti"));
        player.key(Qt::Key_Return);
        QVERIFY(player.nextStep().startsWith("Row 1 of 6."));
    }

    void theComputerFindsACodeThatAPersonMarks_data() { test::withEitherHands(); }
    void theComputerFindsACodeThatAPersonMarks() {
        QFETCH(const Hands, hands);
        for (const auto& [name, written] : {std::pair("memo", "GVRY"), std::pair("digits", "7052")}) {
            const memo::Rules rules = memo::rulesNamed(name).value();
            const memo::Code secret = memo::parseCode(written, rules).value();
            const Player player({"--rules", name}, hands);
            player.press("computer");
            for (int row = 1; !player.sees("nextGame"); ++row) {
                QTRY_VERIFY(player.sees("check"));
                giveMarks(
                    player,
                    memo::score(secret, memo::parseCode(guessIn(player, row), rules).value(), rules.marking),
                    hands);
                QTRY_VERIFY(!player.says("nextStep", "Thinking"));
            }
            QVERIFY(player.says("rivalSays", "I found it"));
        }
    }

    void clashingMarksAreNamedAndCanBeCorrected_data() { test::withEitherHands(); }
    void clashingMarksAreNamedAndCanBeCorrected() {
        QFETCH(const Hands, hands);
        const Player player({"--rules", "digits"}, hands);
        player.press("computer");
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
        player.press("computer");
        player.choose("rules", {"Watch"});
        player.row("GGVY");
        int rows = 0;
        for (; !player.sees("nextGame"); ++rows) {
            QTRY_VERIFY(player.sees("check"));
            player.click("check");
        }
        QCOMPARE_LE(rows, 6);
        QCOMPARE(player.read("secret"), "Secret: green, green, violet, yellow.");
    }
};

const bool added = test::addSuite<MemoCoachTest>("memo_coach_test");

#include "memo_coach_test.moc"
