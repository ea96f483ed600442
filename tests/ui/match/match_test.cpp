#include "tests/support/window/player.h"

#include <QAccessible>
#include <QDir>

using namespace guesswork;
using test::Hands;
using test::Player;

namespace {

void startMatch(const Player& player, const QStringList& choices) {
    player.choose("mode", {"Play a match"});
    player.type("Anna");
    player.click("name2");
    player.key(Qt::Key_A, Qt::ControlModifier);
    player.type("Ben");
    for (const QString& choice : choices) {
        player.press(choice);
    }
    player.press("Start");
}

bool focusIsOnPassword(const Player& player) {
    const QAccessibleInterface* focused =
        QAccessible::queryAccessibleInterface(player.window().focusWidget());
    return focused->role() == QAccessible::EditableText && focused->state().passwordEdit;
}

} // namespace

class MatchTest : public QObject {
    Q_OBJECT
private Q_SLOTS:
    void aWholeMatchGoesRoundTheThreeBoards_data() { test::withEitherHands(); }
    void aWholeMatchGoesRoundTheThreeBoards() {
        QFETCH(const Hands, hands);
        const Player player({}, hands);
        startMatch(player, {"board3"});
        for (int round = 0; round < 6; ++round) {
            const QString guesser = round % 2 == 0 ? "Ben" : "Anna";
            QCOMPARE(player.read("mode"), QString("Match: round %1 of 6").arg(round + 1));
            QCOMPARE(player.read("handOverHeadline"), guesser + ", look away!");
            QCOMPARE(player.layoutFaults(), QStringList());
            player.press("proceed");
            if (round < 2) {
                player.letters("BANANA");
                player.press("handOver");
            } else {
                round < 4 ? player.row("YRGB") : player.symbols("7052");
            }
            QCOMPARE(player.read("handOverHeadline"), guesser + "’s turn");
            player.press("proceed");
            if (round < 2) {
                player.letters(round == 0 ? "XBAN" : "BAN");
            } else {
                round < 4 ? player.row("YRGB") : player.symbols("7052");
            }
            QVERIFY(player.nextStep().startsWith(guesser + ": "));
            player.press("nextGame");
        }
        QCOMPARE(player.read("winner"), "Anna wins the match!");
        QCOMPARE(player.read("rounds1.1") + '|' + player.read("rounds1.2"),
                 "0 misses · 6 points|1 miss · 5 points");
        QCOMPARE(player.read("rounds4.1"), "26 points");
        QCOMPARE(player.read("headToHead"), "Matches won so far: Anna has 1, Ben has 0.");
        QCOMPARE(player.layoutFaults(), QStringList());
        player.press("rematch");
        QCOMPARE(player.read("handOverHeadline"), "Anna, look away!");
    }

    void aMatchAgainstTheComputerEndsWithPlayingOn() {
        const Player player({"--rules", "classic", "--seed", "1"});
        startMatch(player, {"rival3", "length1"});
        player.click("newGame");
        player.press("Give up");
        player.press("nextGame");
        player.setWord("ICE CREAM");
        for (int letter = 0; letter < 26 && player.sees("computersMove"); ++letter) {
            player.waitForThought();
            player.type("q"); // Nobody can guess for the computer.
            player.click("computersMove");
        }
        QCOMPARE(player.read("keyQ"), "Q");
        player.press("nextGame");
        QCOMPARE(player.read("winner"), "Hard computer wins the match!");
        player.press("leaveMatch");
        QCOMPARE(player.read("mode"), "I guess");
    }

    void aFifthDigitGoesNowhereAndTheSecretCanBeEnteredAgain() {
        const Player player({"--game", "digits", "--rules", "digits", "--mode", "two-players"});
        QVERIFY(focusIsOnPassword(player));
        player.type("12");
        QVERIFY(focusIsOnPassword(player) && player.sees("secret"));
        player.type("345\r6");
        QCOMPARE(player.read("handOverHeadline"), "Player 2’s turn");
        player.press("reenter");
        player.type("7052");
        player.press("proceed");
        QVERIFY(!focusIsOnPassword(player));
        QCOMPARE(player.read("row1.1"), "Place 1: empty");
        player.type("7052");
        QVERIFY(player.nextStep().startsWith("Player 2 wins"));
    }

    void aMisspeltWordIsQuestionedWithoutBeingShown() {
        const test::Home home;
        const QDir folder(desktop::dataPath("hunspell"));
        QVERIFY(folder.mkpath("."));
        QVERIFY(desktop::writeAtomically(folder.filePath("en_GB.aff"), "SFX S Y 1\nSFX S 0 s .\n"));
        QVERIFY(desktop::writeAtomically(folder.filePath("en_GB.dic"), "2\nhopping\nrabbit/S\n"));
        const Player player(home, {"--language", "en", "--rules", "classic", "--mode", "two-players"});
        player.type("rabbti\r\r");
        QVERIFY(player.nextStep().startsWith("My dictionary does not have this."));
        QVERIFY(!player.allText().join(' ').contains("rabbti", Qt::CaseInsensitive));
        player.press("retype");
        player.type("hopping rabbits\r");
        QCOMPARE(player.read("handOverHeadline"), "Player 2’s turn");
    }

    void aLookIsToldToBothAndLosesTheRound() {
        const Player player;
        startMatch(player, {});
        player.setWord("BANANA");
        player.key(Qt::Key_F6);
        QVERIFY(!player.state().game().isOver());
        QTest::mouseClick(Player::teachersWindow()->findChild<QWidget*>("cover"), Qt::LeftButton);
        Player::teachersWindow()->close();
        QVERIFY(player.nextStep().startsWith("Somebody looked at the secret"));
        QVERIFY(player.nextStep().endsWith("Ben: 0 points (Looked at the secret)."));
    }

    void leavingAsksFirst() {
        const Player player;
        startMatch(player, {});
        player.setWord("BANANA");
        player.click("newGame");
        player.press("Keep playing");
        player.choose("mode", {"End the match"});
        player.press("Keep playing");
        QCOMPARE(player.read("word"), "The word: * * * * * *");
        player.key(Qt::Key_N, Qt::ControlModifier);
        player.press("Give up");
        QCOMPARE(player.nextStep(), "Ben: 0 points (Gave up).");
    }

    void aRestartInTheHandOverShowsNoSecret() {
        const test::Home home;
        {
            const Player player(home, {"--game", "digits"});
            startMatch(player, {});
            player.type("705");
        }
        {
            const Player player(home, {"--game", "digits", "--mode", "two-players"});
            QCOMPARE(player.read("handOverHeadline"), "Ben, look away!");
            player.press("proceed");
            QCOMPARE(player.read("secret.1"), "Place 1: hidden");
            player.type("2");
        }
        const Player player(home);
        QCOMPARE(player.read("handOverHeadline"), "Ben’s turn");
        player.symbols("7052");
        QCOMPARE(player.nextStep(), "Ben: 12 points (1 try).");
    }
};

const bool added = test::addSuite<MatchTest>("match_test");

#include "match_test.moc"
