#include "core/words/built_in.h"
#include "tests/support/window/likeness.h"
#include "tests/support/window/player.h"

#include <QAbstractAnimation>
#include <QLineEdit>

using namespace guesswork;
using test::Hands;
using test::Player;

namespace {

/// The entry that --seed 3 deals first.
words::Entry firstEntry() {
    words::Deck deck(words::builtInWords("en"));
    Random random(3);
    return *deck.deal({hangman::Rules::penjat()}, random);
}

QString firstWord() {
    return QString::fromStdString(firstEntry().word).toUpper();
}

QString lettersNotIn(const QString& word, int count) {
    return QString("ZQXJVKWYFBGHM").removeIf([&](QChar letter) { return word.contains(letter); }).left(count);
}

QString shownWord(const Player& player) {
    return player.read("word").section(':', 1).remove(' ');
}

} // namespace

class HangmanTest : public QObject {
    Q_OBJECT
private Q_SLOTS:
    void undoReachesTheGameFromAnEmptyWordField() {
        const Player player;
        player.lesson();
        player.choose("mode", {"My secret"});
        player.type("banana\r");
        player.type("a");
        player.key(Qt::Key_N, Qt::ControlModifier);
        QVERIFY(player.find("secretWord")->hasFocus());
        player.key(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(player.read("word"), "The word: * A * A * A");
    }

    void aGameIsWon_data() { test::withEitherHands(); }
    void aGameIsWon() {
        QFETCH(const Hands, hands);
        const Player player({"--seed", "3"}, hands);
        QCOMPARE(shownWord(player), "******");
        player.letters(lettersNotIn(firstWord(), 1));
        QCOMPARE(player.read("gallows"), "2 misses left");
        QVERIFY(!player.sees("clue"));
        player.press("showClue");
        QCOMPARE(player.read("clue").toStdString(), firstEntry().clue);
        player.letters(firstWord());
        QCOMPARE(shownWord(player), firstWord());
        QCOMPARE(player.read("result"), "Well done! You found the word.");
        player.press("nextGame");
        QCOMPARE(shownWord(player), "******");
    }

    void aLostGameStaysInViewUntilThePlayerGoesOn_data() { test::withEitherHands(); }
    void aLostGameStaysInViewUntilThePlayerGoesOn() {
        QFETCH(const Hands, hands);
        const Player player({"--seed", "3"}, hands);
        player.letters(lettersNotIn(firstWord(), 3));
        const QImage result = player.look();
        player.type(firstWord());
        player.key(Qt::Key_Space);
        QCOMPARE(test::differingPixels(player.look(), result), 0);
        QCOMPARE(player.dialog(), nullptr);
        QCOMPARE(shownWord(player), firstWord());
        QCOMPARE(player.read("result"), "Good try! This was the word.");
        QCOMPARE(player.read("stars"), "Stars: 0 of 3");
        player.press("review2");
        QVERIFY(player.says("detail", "is not in the word"));
        player.key(Qt::Key_Escape);
        player.key(Qt::Key_Return);
        QCOMPARE(shownWord(player), "******");
    }

    void twoPlayersSwapRolesAndKeepScore_data() { test::withEitherHands(); }
    void twoPlayersSwapRolesAndKeepScore() {
        QFETCH(const Hands, hands);
        const Player player({}, hands);
        player.twoPlayers();
        player.press("scoreboard");
        player.type("<b>Ana");
        player.key(Qt::Key_Tab);
        player.type("B&%1");
        player.press("OK");
        player.key(Qt::Key_Escape);

        QCOMPARE(player.read("prompt"), "<b>Ana, think of a word");
        player.setWord("banana");
        player.letters("BAN");
        QCOMPARE(player.read("scoreboard"), "Score: <b>Ana has 0, B&%1 has 9");
        player.press("nextGame");
        player.proceed();
        QCOMPARE(player.read("prompt"), "B&%1, think of a word");
        player.setWord("cherry");
        player.letters("ACHERY");
        QCOMPARE(player.read("scoreboard"), "Score: <b>Ana has 8, B&%1 has 9");
    }

    void aWordOfAnotherLengthIsOfferedClassicRules_data() { test::withEitherHands(); }
    void aWordOfAnotherLengthIsOfferedClassicRules() {
        QFETCH(const Hands, hands);
        const Player player({}, hands);
        player.lesson();
        player.choose("rules", {"Hard"});
        player.choose("mode", {"My secret"});
        player.setWord("ice-cream");
        QVERIFY(player.nextStep().contains("this word has 8"));
        player.press("useClassic");
        QCOMPARE(shownWord(player), "***-*****");
        QCOMPARE(player.read("gallows"), "6 misses left");
    }

    void aSetterCannotBendTheRulesOfAMatch() {
        const Player player({"--rules", "penjat", "--mode", "two-players"});
        player.setWord("ice-cream");
        QVERIFY(player.nextStep().contains("this word has 8"));
        QVERIFY(!player.sees("useClassic"));
    }

    void aBadWordIsRefusedAndCanBeMended() {
        const Player player;
        player.twoPlayers();
        player.type("rabbit5\r");
        QVERIFY(player.nextStep().contains("“5” is not a letter"));
        QVERIFY(!player.sees("useClassic"));
        player.click("key\b");
        player.click("secretClue");
        player.type("Rabbits hop");
        player.click("handOver");
        player.proceed();
        player.click("showClue");
        QCOMPARE(player.read("clue"), "_____ hop");
    }

    void strayKeysCostNothingAndSayWhy() {
        const Player player({"--seed", "3"});
        const QString misses = lettersNotIn(firstWord(), 2);
        player.type("5");
        QVERIFY(player.nextStep().startsWith("“5” is not a letter."));
        player.type(",ж");
        QVERIFY(player.nextStep().startsWith("“ж” is not in this alphabet."));
        player.key(Qt::Key_Shift);
        player.key(Qt::Key_F1);
        player.press("Got it");
        player.key(static_cast<Qt::Key>(misses[1].unicode()), Qt::AltModifier);
        QCOMPARE(player.read("gallows"), "3 misses left");

        player.type(misses.left(1));
        QKeyEvent held(QEvent::KeyPress, misses[1].unicode(), {}, misses.right(1), true);
        QCoreApplication::sendEvent(QApplication::focusWidget(), &held);
        player.letters(misses.left(1));
        QVERIFY(player.nextStep().startsWith("You have tried"));
        QCOMPARE(player.read("gallows"), "2 misses left");
        QCOMPARE(player.read("key" + misses.left(1)), misses.left(1) + ", not in the word");
    }

    void anAbandonedGameCanBeHadBack_data() { test::withEitherHands(); }
    void anAbandonedGameCanBeHadBack() {
        QFETCH(const Hands, hands);
        const Player player({"--seed", "3"}, hands);
        player.press("newGame");
        QVERIFY(!player.sees("undo"));
        player.letters("E");
        const QString before = shownWord(player) + player.read("gallows") + player.read("topic");
        player.choose("rules", {"Classic, with", "10"});
        QCOMPARE(player.read("gallows"), "10 misses left");
        player.choose("topics", {"Food"});
        QCOMPARE(player.read("topic"), "Food");
        player.press("computer");
        player.press("undo");
        QCOMPARE(shownWord(player) + player.read("gallows") + player.read("topic"), before);
    }

    void aStrokeIsDrawnBitByBit() {
        const Player player({"--seed", "3"});
        QWidget* gallows = player.find("gallows");
        player.letters(lettersNotIn(firstWord(), 1));
        auto* animation = gallows->findChild<QAbstractAnimation*>();
        const auto at = [&](int percent) {
            animation->setCurrentTime(animation->duration() * percent / 100);
            return gallows->grab().toImage();
        };
        QVERIFY(!test::looksTheSame(at(0), at(25)));
        QVERIFY(!test::looksTheSame(at(25), at(40)));
        QVERIFY(!test::looksTheSame(at(75), at(100)));
    }
};

const bool added = test::addSuite<HangmanTest>("hangman_test");

#include "hangman_test.moc"
