#include "tests/support/window/likeness.h"
#include "tests/support/window/player.h"
#include "ui/pegs/symbol_art.h"

using namespace guesswork;
using test::Hands;
using test::Player;

namespace {

/// The secret that --seed 3 deals first.
QString firstSecret(std::string_view rulesName) {
    const memo::Rules rules = memo::rulesNamed(rulesName).value();
    Random random(3);
    return QString::fromStdString(memo::toText(memo::randomCode(rules, random), rules));
}

QString rotated(const QString& code) {
    return code.mid(1) + code.front();
}

const char* const hiddenSecret = "Secret: hidden, hidden, hidden, hidden.";

} // namespace

class MemoTest : public QObject {
    Q_OBJECT
private Q_SLOTS:
    void everyColourRuleSetIsWon_data() { test::withEitherHands(); }
    void everyColourRuleSetIsWon() {
        QFETCH(const Hands, hands);
        for (const char* rules : {"memo", "memo-repeats", "memo-counts", "mastermind", "super"}) {
            const Player player({"--rules", rules, "--seed", "3"}, hands);
            player.row(rotated(firstSecret(rules)));
            QVERIFY(player.read("secret").contains("hidden"));
            player.row(firstSecret(rules));
            QCOMPARE(player.read("result"), "You cracked it in 2 tries!");
            QVERIFY(!player.read("secret").contains("hidden"));
        }
    }

    void coloursAreLostAndTheSecretStaysInView_data() { test::withEitherHands(); }
    void coloursAreLostAndTheSecretStaysInView() {
        QFETCH(const Hands, hands);
        const Player player({"--game", "colours", "--seed", "3"}, hands);
        for (int row = 0; row < 6; ++row) {
            QCOMPARE(player.read("secret"), hiddenSecret);
            player.row(rotated(firstSecret("memo")));
            if (row > 0) {
                QVERIFY(player.nextStep().startsWith("You tried this in row 1."));
                player.row({});
            }
        }
        player.type("y ");
        QCOMPARE(player.read("result"), "Good try! The secret is at the top.");
        QVERIFY(!player.read("secret").contains("hidden"));
        QCOMPARE(player.dialog(), nullptr);
    }

    void twoPlayersAtColours_data() { test::withEitherHands(); }
    void twoPlayersAtColours() {
        QFETCH(const Hands, hands);
        const Player player({}, hands);
        player.press("memoTab");
        player.twoPlayers();
        player.row("YRGY");
        QVERIFY(player.nextStep().startsWith("Each colour may be used only once"));
        QCOMPARE(player.read("secret"), hiddenSecret);
        player.press("secret.4");
        player.row("B");
        player.row("YOBR");
        QCOMPARE(player.read("row1"),
                 "Row 1: yellow, orange, blue, red. Marks: right place, no mark, wrong place, wrong place.");
        player.row("YRGB");
        QCOMPARE(player.read("scoreboard"), "Score: Player 1 has 0, Player 2 has 7");
        player.press("nextGame");
        QCOMPARE(player.read("handOverHeadline"), "Player 1, look away!");
    }

    void pegsAreReplacedRemovedDraggedAndCopied() {
        const Player player({"--rules", "memo-repeats", "--seed", "3"});
        player.symbols("YORB");
        player.click("row1.2");
        QCOMPARE(player.read("row1"), "Row 1: yellow, empty, red, blue.");
        player.symbols("G");
        player.drag("row1.1", "row1.4");
        QCOMPARE(player.read("row1"), "Row 1: blue, green, red, yellow.");
        player.drag("symbol5", "row1.3");
        player.drag("row1.1", "nextStep");
        player.drag("symbol2", "row3.1");
        QCOMPARE(player.read("row1"), "Row 1: empty, green, violet, yellow.");
        player.row("V");
        player.drag("row1.4", "row2.1");
        player.click("row1.1");
        QCOMPARE(player.read("row2"), "Row 2: yellow, empty, empty, empty.");
        player.click("copy");
        player.click("backspace");
        QCOMPARE(player.read("row2"), "Row 2: violet, green, violet, empty.");
    }

    void theKeyboardDoesTheSame() {
        const Player player({"--rules", "memo-repeats", "--seed", "3"}, Hands::Keyboard);
        player.type("12r\r");
        QCOMPARE(player.nextStep(), "Fill every hole first.");
        player.type("7");
        QCOMPARE(player.nextStep(), "That key is not in this game. Use Y O R B G V.");
        player.type("B");
        player.key(Qt::Key_Left);
        player.key(Qt::Key_Left, Qt::ShiftModifier);
        player.key(Qt::Key_Left);
        player.type("6\r");
        player.key(Qt::Key_Up);
        player.key(Qt::Key_Backspace);
        QCOMPARE(player.read("row2"), "Row 2: yellow, violet, blue, empty.");
    }

    void enterChecksTheRowEvenAfterAButtonWasPressedByKeys() {
        const Player player({"--rules", "mastermind"}, Hands::Keyboard);
        player.press("newGame");
        player.row("YYOO");
        QVERIFY(player.says("row1", "Right place"));
    }

    void customRules_data() { test::withEitherHands(); }
    void customRules() {
        QFETCH(const Hands, hands);
        const Player player({"--game", "colours"}, hands);
        player.choose("rules", {"My own"});
        player.press("symbols2");
        QVERIFY(!player.find("Play")->isEnabled());
        for (const char* choice : {"pegs6", "symbols10", "rows15", "marking1", "Play"}) {
            player.press(choice);
        }
        QCOMPARE(player.read("rules"), "My rules");
        player.symbols("STCPVG");
        QCOMPARE(player.read("row1"), "Row 1: silver, tan, cyan, pink, violet, green.");
    }

    void eachBoardKeepsItsOwnGame() {
        const Player player({"--game", "colours"});
        player.symbols("YO");
        player.click("digits");
        player.symbols("7");
        player.click("hangmanTab");
        player.click("memoTab");
        QCOMPARE(player.read("row1"), "Row 1: 7, empty, empty, empty.");
        player.click("colours");
        QCOMPARE(player.read("row1"), "Row 1: yellow, orange, empty, empty.");
    }

    void digitsAreWon_data() { test::withEitherHands(); }
    void digitsAreWon() {
        QFETCH(const Hands, hands);
        const Player player({"--game", "digits", "--seed", "3"}, hands);
        player.symbols(rotated(firstSecret("digits")));
        QVERIFY(player.read("row1").endsWith("Right place: 0. Wrong place: 4."));
        player.symbols(firstSecret("digits"));
        QCOMPARE(player.read("secret").removeIf([](QChar each) { return !each.isDigit(); }),
                 firstSecret("digits"));
    }

    void lostDigitsStayHiddenUntilRevealed_data() { test::withEitherHands(); }
    void lostDigitsStayHiddenUntilRevealed() {
        QFETCH(const Hands, hands);
        const Player player({"--game", "digits", "--seed", "3"}, hands);
        for (int row = 0; row < 10; ++row) {
            QVERIFY(!player.sees("reveal"));
            player.symbols(rotated(firstSecret("digits")));
        }
        QCOMPARE(player.read("secret"), hiddenSecret);
        hands == Hands::Mouse ? player.doubleClick("reveal") : player.press("reveal");
        QCOMPARE(player.read("result"), "Good try! The secret is at the top.");
        QCOMPARE(player.read("secret").removeIf([](QChar each) { return !each.isDigit(); }),
                 firstSecret("digits"));
    }

    void twoPlayersAtTheGrid_data() { test::withEitherHands(); }
    void twoPlayersAtTheGrid() {
        QFETCH(const Hands, hands);
        const Player player({"--game", "digits"}, hands);
        player.twoPlayers();
        player.symbols("7050");
        QCOMPARE(player.read("secret"), "Secret: 7, 0, 5, 0.");
        QCOMPARE(player.read("secret.4"), "Place 4: 0, repeated");
        player.press("hide");
        QCOMPARE(player.read("secret.4"), "Place 4: hidden, repeated");
        player.press("backspace");
        player.symbols("2");
        player.proceed();
        QCOMPARE(player.read("secret"), hiddenSecret);

        player.symbols("9029");
        QCOMPARE(player.read("row1"), "Row 1: 9, 0, 2, 9.");
        QVERIFY(player.nextStep().startsWith("Each digit may be used only once"));
        player.press("row1.4");
        player.symbols("5");
        player.click("row1.4");
        player.press("backspace");
        QCOMPARE(player.read("row1"), "Row 1: 9, 0, 2, 5. Right place: 1. Wrong place: 2.");
        QCOMPARE(player.find("working")->accessibleDescription(), "Row 1: 3 in the secret, 1 not in it.");

        player.symbols("7052");
        QVERIFY(player.find("working")->accessibleDescription().contains(
            "9 is not in the secret. 0 is in the right place. 2 belongs in place 4. 5 belongs in place 3."));
        QCOMPARE(player.read("scoreboard"), "Score: Player 1 has 0, Player 2 has 11");
    }

    void rowsCanBeConfirmed() {
        const Player player({"--game", "digits", "--seed", "3"});
        player.choose("menu", {"Confirm each row"});
        player.symbols("0123");
        QCOMPARE(player.read("row1"), "Row 1: 0, 1, 2, 3.");
        player.click("check");
        QVERIFY(player.read("row1").contains("Right place"));
    }

    void newNotesStartAtTheirFirstBox() {
        const Player player({"--game", "colours"});
        for (const char* rules : {"super", "memo", "super", "mastermind", "super", "memo"}) {
            player.send(command::ChooseRules{memo::rulesNamed(rules).value()});
            player.type("x");
            QCOMPARE(player.window().focusWidget()->objectName(), "note0");
            player.key(Qt::Key_Down);
            player.key(Qt::Key_Right);
            player.type("1");
        }
    }

    void theNotesAreWrittenByKeysWithoutPlayingAPeg() {
        const Player player({"--game", "colours"});
        player.type("x");
        player.key(Qt::Key_Down);
        player.key(Qt::Key_Right);
        player.type("xx");
        QCOMPARE(player.read("note1.1"), "orange in place 1: yes");
        QCOMPARE(player.read("note0.1"), "yellow in place 1: no");
        player.key(Qt::Key_Delete);
        QCOMPARE(player.read("note0.1"), "yellow in place 1");
        player.type("g");
        player.key(Qt::Key_Backspace);
        QCOMPARE(player.read("row1"), "Row 1: empty, empty, empty, empty.");
    }

    void theBoardNeverMoves() {
        for (const char* rules : {"memo", "digits"}) {
            const Player player({"--rules", rules, "--seed", "3"});
            const auto place = [&] {
                return QRect(player.find("row2.3")->mapTo(&player.window(), QPoint()),
                             player.find("row2.3")->size());
            };
            const QRect first = place();
            for (const Qt::Key key : {Qt::Key_F2, Qt::Key_F3, Qt::Key_F2, Qt::Key_F3}) {
                player.key(key);
                QCOMPARE(place(), first);
            }
            player.type(firstSecret(rules).toLower());
            player.send(command::Check());
            QTRY_VERIFY(player.sees("review1"));
            QCOMPARE(place(), first);
        }
    }

    void pegLettersFollowTheLanguage_data() {
        QTest::addColumn<QString>("language");
        for (const char* language : {"en", "ca", "sl", "hu"}) {
            QTest::newRow(language) << language;
        }
    }
    void pegLettersFollowTheLanguage() {
        QFETCH(const QString, language);
        const Player player({"--game", "colours", "--language", language.toStdString()});
        const memo::Rules all{3, 10, true};
        player.send(command::ChooseRules{all});
        for (int index = 0; index < all.symbols; ++index) {
            const auto symbol = static_cast<memo::Symbol>(index);
            const QString name = player.read(QString("symbol%1").arg(index));
            QVERIFY2(name.contains(ui::letterOf(symbol, all), Qt::CaseInsensitive), qPrintable(name));
            player.type(ui::letterOf(symbol, all).toLower());
            QVERIFY(player.read("row1.1").endsWith(name));
            player.key(Qt::Key_Backspace);
        }
    }

    void crossingOutIsOnlyANote_data() { test::withEitherHands(); }
    void crossingOutIsOnlyANote() {
        QFETCH(const Hands, hands);
        const Player player({"--game", "digits"}, hands);
        for (const char* note : {"note3", "note4", "note3", "note3"}) {
            player.press(note);
        }
        QCOMPARE(player.read("symbol3"), "3");
        QCOMPARE(player.read("symbol4"), "4, crossed out");
        player.symbols("4");
        QCOMPARE(player.read("row1"), "Row 1: 4, empty, empty, empty.");
        player.press("newGame");
        QCOMPARE(player.read("symbol4"), "4");
    }

    void anAbandonedGameComesBackWithItsHalfRow() {
        const Player player({"--game", "colours", "--seed", "3"});
        player.row(rotated(firstSecret("memo")));
        player.symbols("GV");
        const QImage before = player.look();
        player.choose("rules", {"Very hard: Super"});
        QVERIFY(player.sees("row12.5"));
        player.key(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(test::differingPixels(player.look(), before), 0);
    }
};

const bool added = test::addSuite<MemoTest>("memo_test");

#include "memo_test.moc"
