#include "tests/support/files_on_disk.h"
#include "tests/support/window/controls.h"
#include "tests/support/window/menu_items.h"
#include "tests/support/window/player.h"

#include <QAccessible>

using namespace guesswork;
using test::Hands;
using test::Player;

namespace {

void startMatch(const Player& player, const QStringList& choices) {
    player.press("twoPlayers");
    player.choose("match", {"A new match"});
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

void addDictionary() {
    test::putFile(desktop::dataPath("hunspell/en_GB.aff"), "SFX S Y 1\nSFX S 0 s .\n");
    test::putFile(desktop::dataPath("hunspell/en_GB.dic"), "2\nhopping\nrabbit/S\n");
}

QString whoPlays(const Player& player) {
    QStringList checked;
    for (const char* name : {"me", "twoPlayers", "computer"}) {
        if (qobject_cast<QAbstractButton*>(player.find(name))->isChecked()) {
            checked << name;
        }
    }
    return checked.join(' ');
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
            QCOMPARE(player.read("match"), QString("Round %1 of 6").arg(round + 1));
            QCOMPARE(player.read("handOverHeadline"), guesser + ", look away!");
            QCOMPARE(player.layoutFaults(), QStringList());
            player.press("proceed");
            if (round < 2) {
                player.letters("BANANA");
                player.press("handOver");
            } else {
                round < 4 ? player.row("YRGB") : player.symbols("7052");
            }
            if (round >= 4) {
                QCOMPARE(player.read("handOverHeadline"), "The secret is hidden");
                player.press("proceed");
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
                 "0 misses · 9 points|1 miss · 8 points");
        QCOMPARE(player.read("rounds4.1"), "29 points");
        QCOMPARE(player.read("headToHead"), "Matches won so far: Anna has 1, Ben has 0.");
        QCOMPARE(player.layoutFaults(), QStringList());
        player.press("rematch");
        QCOMPARE(player.read("handOverHeadline"), "Anna, look away!");
    }

    void aMatchAgainstTheComputerEndsWithPlayingOn() {
        const Player player({"--rules", "classic", "--seed", "1"});
        startMatch(player, {"rival3", "length1"});
        player.click("giveUp");
        player.press("Give up");
        player.press("nextGame");
        player.setWord("ICE CREAM");
        QVERIFY(!player.sees("giveUp") && !player.sees("hint")); // It is the computer's turn.
        player.key(Qt::Key_N, Qt::ControlModifier);
        QVERIFY(player.dialog() == nullptr && !player.game().isOver());
        for (int letter = 0; letter < 26 && player.sees("computersMove"); ++letter) {
            player.waitForThought();
            player.type("q"); // Nobody can guess for the computer.
            player.click("computersMove");
        }
        QCOMPARE(player.read("keyQ"), "Q");
        player.press("nextGame");
        QCOMPARE(player.read("winner"), "Pip (hard) wins the match!");
        player.press("me");
        QCOMPARE(whoPlays(player), "me");
        QVERIFY(player.sees("newGame") && !player.sees("scoreboard"));
    }

    void aFifthDigitGoesNowhereAndTheSecretCanBeEnteredAgain() {
        const Player player({"--game", "digits", "--rules", "digits", "--mode", "two-players"});
        QVERIFY(focusIsOnPassword(player));
        player.type("12");
        QVERIFY(focusIsOnPassword(player) && player.sees("secret"));
        player.type("345\r6");
        QCOMPARE(player.read("handOverHeadline"), "The secret is hidden");
        player.press("reenter");
        player.type("7052");
        player.press("proceed");
        QCOMPARE(player.read("handOverHeadline"), "Player 2’s turn");
        QVERIFY(!player.sees("reenter"));
        player.press("proceed");
        QVERIFY(!player.sees("reenter"));
        QVERIFY(!focusIsOnPassword(player));
        QCOMPARE(player.read("row1.1"), "Place 1: empty");
        player.type("7052");
        QCOMPARE(player.nextStep(), "Player 2: 12 points (1 try).");
    }

    void aMisspeltWordIsQuestionedWithoutBeingShown() {
        const test::Home home;
        addDictionary();
        const Player player(home, {"--language", "en", "--rules", "classic", "--mode", "two-players"});
        player.type("rabbti\r\r");
        QVERIFY(player.nextStep().startsWith("My dictionary does not have this."));
        QVERIFY(!player.allText().join(' ').contains("rabbti", Qt::CaseInsensitive));
        player.press("retype");
        player.type("hopping rabbits\r");
        QCOMPARE(player.read("handOverHeadline"), "Player 2’s turn");
    }

    void theSetterCanCostTheGuesserNothing() {
        const Player player({"--game", "digits"});
        const auto askForHelp = [&player] {
            for (const Qt::Key key : {Qt::Key_F2, Qt::Key_F3, Qt::Key_F4, Qt::Key_F6}) {
                player.key(key);
            }
        };
        player.click("showWorking"); // On the player's own board.
        player.twoPlayers();
        QVERIFY(!player.sees("hint") && !player.sees("showWorking"));
        askForHelp();
        player.type("7052");
        askForHelp();
        player.press("proceed");
        askForHelp();
        player.press("proceed");
        QVERIFY(player.dialog() == nullptr && Player::teachersWindow() == nullptr);
        QVERIFY(!test::menuItems(player, "menu").contains(QRegularExpression("code|Teacher|Weigh")));
        QVERIFY(!player.sees("showWorking") && !player.sees("charts"));
        player.type("7052");
        QCOMPARE(player.nextStep(), "Player 2: 12 points (1 try).");
        QVERIFY(!player.sees("stars") && !player.sees("review1"));
        player.click("showWorking");
        QTRY_VERIFY(player.sees("review1"));
        QCOMPARE(player.read("scoreboard"), "Score: Player 1 has 0, Player 2 has 12");
    }

    void aHintShowsItsPriceAndLowersTheStake() {
        const Player player;
        player.twoPlayers();
        QVERIFY(!player.sees("stake"));
        player.type("banana");
        player.click("secretClue");
        player.type("A fruit\r");
        player.proceed();
        QCOMPARE(player.read("stake"), "Worth 9 points");
        player.letters("Z");
        QCOMPARE(player.read("stake"), "Worth 8 points");
        QCOMPARE(player.read("hint"), "Hint (−2 points)");
        player.click("hint");
        player.key(Qt::Key_F2); // The same hint is paid for once.
        QCOMPARE(player.read("stake"), "Worth 6 points");
        QCOMPARE(player.read("showClue"), "Show clue (−2 points)");
        player.click("showClue");
        QCOMPARE(player.read("stake"), "Worth 4 points");
        player.letters("BAN");
        QCOMPARE(player.nextStep(), "Player 2: 4 points (1 miss, 2 hints).");
    }

    void theTwoCanAgreeThatItWasNoWord() {
        const test::Home home;
        addDictionary();
        const Player player(home, {"--language", "en", "--mode", "two-players"});
        player.setWord("ZZXQ");
        QVERIFY(player.says("topic", "Not in my dictionary"));
        QVERIFY(!player.sees("noWord"));
        player.letters("ABCDEF");
        player.click("noWord");
        player.click("It was a word");
        QCOMPARE(player.nextStep(), "Player 2: 0 points (Not found).");
        player.click("noWord");
        player.click("We agree");
        QCOMPARE(player.nextStep(), "Player 2: 3 points (It was no word).");
        QVERIFY(!player.sees("noWord"));

        player.click("nextGame");
        player.setWord("RABBIT");
        player.letters("CDEFGH");
        QVERIFY(player.sees("nextGame") && !player.sees("noWord"));
    }

    void theRulesAreShownAndCanBeChosenOnlyBeforeTheStart() {
        const Player player({"--rules", "super"});
        player.click("twoPlayers");
        QCOMPARE(player.dialog(), nullptr);
        QCOMPARE(player.read("match"), "Set up a match");
        QVERIFY(!player.says("rules", "Super"));
        player.choose("rules", {"Hard: Mastermind"});
        player.row("YYRR");
        player.proceed();
        QVERIFY(!player.sees("rules"));
        QVERIFY(player.says("gameTitle", "Mastermind"));
        player.row("YYRR");
        player.click("nextGame");
        QVERIFY(!player.sees("rules"));
        player.click("me");
        QVERIFY(player.says("rules", "Super"));
    }

    void aMatchOfASetLengthIsResignedAndNeverJustEnded() {
        const Player player;
        startMatch(player, {});
        player.setWord("BANANA");
        player.letters("BAN");
        QCOMPARE(test::menuItems(player, "match"), "Anna resigns…\nBen resigns…");
        player.choose("match", {"Ben resigns"});
        player.click("Resign");
        QCOMPARE(player.read("winner"), "Anna wins the match!");
        QCOMPARE(player.read("headToHead"), "Ben has resigned. Matches won so far: Anna has 1, Ben has 0.");
    }

    void aMatchWithoutALengthIsFinishedAtWill() {
        const Player player;
        player.twoPlayers();
        QVERIFY(!test::menuItems(player, "match").contains("Finish"));
        player.choose("match", {"Our names"});
        player.type("Anna\tBen\r");
        player.setWord("BANANA");
        player.letters("BAN");
        QVERIFY(!test::menuItems(player, "match").contains("Finish")); // Anna is owed her turn.
        player.send(command::NewGame());
        player.setWord("BANANA");
        player.letters("ZBAN");
        player.choose("match", {"Finish"});
        QCOMPARE(player.read("winner"), "Ben wins the match!");
        QCOMPARE(player.layoutFaults(), QStringList());
    }

    void whoPlaysIsPlainToSeeOnEachBoard_data() { test::withEitherHands(); }
    void whoPlaysIsPlainToSeeOnEachBoard() {
        QFETCH(const Hands, hands);
        for (const char* game : {"hangman", "colours", "digits"}) {
            const Player player({"--game", game}, hands);
            QCOMPARE(whoPlays(player), "me");
            QVERIFY(!player.sees("mode"));
            for (const auto& [name, mode] :
                 {std::pair("twoPlayers", Mode::TwoPlayers), std::pair("computer", Mode::ComputerGuesses),
                  std::pair("me", Mode::Solo)}) {
                player.press(name);
                QCOMPARE(whoPlays(player), name);
                QCOMPARE(player.game().mode, mode);
            }
        }
    }

    void aMatchAndAListWordWaitForEachOther() {
        const QTemporaryDir folder;
        test::putFile(folder.filePath("Pets.txt"), "hamster\nkitten\n");
        const Player player({folder.filePath("Pets.txt").toStdString()});
        QTRY_VERIFY(player.says("topic", "Pets · 1 of 2"));
        player.letters("TZ");
        const QStringList own = player.boards();
        startMatch(player, {});
        player.setWord("BANANA");
        player.letters("A");
        const QStringList match = player.boards();
        player.click("me");
        QCOMPARE(player.boards(), own);
        player.click("twoPlayers");
        QCOMPARE(player.boards(), match);
    }

    void aLanguageNeitherEndsAMatchNorOutlastsIt() {
        const test::Home home;
        {
            const Player player(home);
            player.click("twoPlayers");
            player.choose("topics", {"Language of the words", "Slovenščina"});
            player.setWord("ČEBELA");
            player.letters("Č");
            QVERIFY(!test::menuItems(player, "menu").contains("Language of the words"));
            player.choose("menu", {"Language", "Magyar"});
            QCOMPARE(player.dialog(), nullptr);
            QVERIFY(player.read("word").endsWith("Č * * * * *"));
        }
        const Player player(home);
        player.click("me");
        QVERIFY(player.sees("keyC") && !player.sees("keyČ"));
    }

    void givingUpAndResigningAskFirst() {
        const Player player;
        startMatch(player, {});
        player.setWord("BANANA");
        player.click("giveUp");
        player.press("Keep playing");
        player.choose("match", {"Ben resigns"});
        player.press("Keep playing");
        QVERIFY(!player.sees("newGame"));
        player.key(Qt::Key_N, Qt::ControlModifier);
        QCOMPARE(player.read("word"), "The word: * * * * * *");
        player.click("giveUp");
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
        QCOMPARE(player.read("handOverHeadline"), "The secret is hidden");
        player.symbols("7052");
        QCOMPARE(player.nextStep(), "Ben: 12 points (1 try).");
    }
};

const bool added = test::addSuite<MatchTest>("match_test");

#include "match_test.moc"
