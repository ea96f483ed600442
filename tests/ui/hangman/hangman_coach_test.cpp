#include "tests/support/window/player.h"
#include "ui/hangman/hangman_page.h"

#include <QDir>

using namespace guesswork;
using test::Hands;
using test::Player;

namespace {

/// Writes a file below one of the folders of the player's home.
QString writeFile(const char* folderVariable, const QString& name, const QByteArray& bytes) {
    QFile file(qEnvironmentVariable(folderVariable) + '/' + name);
    const bool written =
        QDir().mkpath(QFileInfo(file).path()) && file.open(QIODevice::WriteOnly) && file.write(bytes) > 0;
    return written ? file.fileName() : QString();
}

/// Answers the computer truthfully until the game ends.
void answerFor(const Player& player, const QString& word, Hands hands) {
    while (!player.sees("nextGame")) {
        QTRY_VERIFY(player.says("question", "Does your word"));
        const QChar letter = player.read("question").chopped(1).back();
        for (qsizetype place = word.indexOf(letter); place >= 0; place = word.indexOf(letter, place + 1)) {
            hands == Hands::Mouse ? player.click(QString("place%1").arg(place + 1))
                                  : player.type(QString::number(place + 1));
        }
        hands == Hands::Mouse ? player.click("answer") : player.key(Qt::Key_Return);
    }
}

} // namespace

class HangmanCoachTest : public QObject {
    Q_OBJECT
private Q_SLOTS:
    void workingAndHintCountOverTheChosenList() {
        const test::Home folders;
        const Player player(
            {writeFile("XDG_DATA_HOME", "list.txt", "tea\neat\nate\nten\nelephant").toStdString(), "--seed",
             "1"});
        QTRY_VERIFY(player.says("topic", "1 of 5"));
        if (player.read("word").count('*') != 3) {
            player.click("newGame");
        }
        QVERIFY(!player.sees("wordsLeft"));
        player.click("showWorking");
        QTRY_VERIFY(player.says("wordsLeft", "Still possible: tea, eat, ate, ten"));
        QCOMPARE(player.find("keyA")->accessibleDescription(), "75%");
        QCOMPARE(player.find("keyZ")->accessibleDescription(), "0%");
        player.click("hint");
        QTRY_VERIFY(player.says("nextStep", "Every word that still fits has it."));
    }

    void aDictionaryIsCountedOverButNeverShown_data() {
        QTest::addColumn<QByteArray>("folder");
        QTest::addColumn<QString>("name");
        QTest::newRow("the user's") << QByteArray("XDG_DATA_HOME") << "guesswork/dict/british-english";
#ifdef Q_OS_LINUX
        QTest::newRow("the system's") << QByteArray("XDG_DATA_DIRS") << "dict/british-english";
#endif
    }
    void aDictionaryIsCountedOverButNeverShown() {
        QFETCH(const QByteArray, folder);
        QFETCH(const QString, name);
        const Player player;
        QVERIFY(!writeFile(folder.constData(), name, "blasts\nBlasts\ndamned\ncursed\nox\n").isEmpty());
        player.twoPlayers();
        player.setWord("cursed");
        player.click("showWorking");
        QTRY_VERIFY(player.says("wordsLeft", "Words that fit: 3"));
        player.letters("D");
        QTRY_VERIFY(player.says("wordsLeft", "Words that fit: 1"));
        QCOMPARE(player.allText().filter("cursed", Qt::CaseInsensitive), QStringList());
    }

    void theWorkingDoesNotFlickerWithAMove() {
        const Player player({"--seed", "1"});
        player.click("showWorking");
        QTRY_VERIFY(player.sees("wordsLeft"));
        const QString before = player.read("wordsLeft");
        const QString share = player.find("keyA")->accessibleDescription();
        player.send(command::GuessLetter{"e"}); // No event passes, so the solver cannot have answered.
        QVERIFY(player.says("wordsLeft", before));
        QCOMPARE(player.find("keyA")->accessibleDescription(), share);
        QCOMPARE(player.find("keyE")->accessibleDescription(), "");
        QTRY_VERIFY(player.read("wordsLeft") != before);
    }

    void theComputersWorkingDoesNotFlickerWithAnAnswer() {
        const Player player({"--rules", "classic"});
        player.choose("mode", {"Computer guesses"});
        player.click("showWorking");
        player.waitForThought();
        const QString before = player.read("wordsLeft");
        QVERIFY(!before.isEmpty());
        player.send(command::AnswerLetter{U'E', {}});
        QCOMPARE(player.read("wordsLeft"), before);
        player.waitForThought();
        QCOMPARE_NE(player.read("wordsLeft"), before);
    }

    void aWordThatIsKnownNowhereStillGetsAHint() {
        const Player player;
        player.twoPlayers();
        player.setWord("qqqqez");
        player.letters("Q");
        player.click("hint");
        QTRY_VERIFY(player.says("nextStep", "No word that I know fits"));
    }

    void theComputerFindsAPersonsWord_data() { test::withEitherHands(); }
    void theComputerFindsAPersonsWord() {
        QFETCH(const Hands, hands);
        const Player player({"--rules", "classic"}, hands);
        player.choose("mode", {"Computer guesses"});
        player.press("longer");
        player.press("longer");
        player.key(Qt::Key_Escape);
        answerFor(player, "ELEPHANT", hands);
        QCOMPARE(player.read("word"), "The word: E L E P H A N T");
        player.press("takeBack");
        QTRY_VERIFY(player.says("question", "Does your word"));
        player.resize({800, 560});
        QCOMPARE(player.layoutFaults(), QStringList());
    }

    void theComputerCanLose() {
        const Player player;
        player.choose("mode", {"Computer guesses"});
        answerFor(player, "QQQQQQ", Hands::Mouse);
        QCOMPARE(player.read("question"), "You win! I could not find it.");
    }

    void theSlipperySetterDodgesWhileItHonestlyCan() {
        const test::Home folders;
        // It dodges by chance, though nearly always.
        const Player player(
            {"--seed", "1", writeFile("XDG_DATA_HOME", "list.txt", "bill\nfill\nhill").toStdString()});
        QTRY_VERIFY(player.says("topic", "1 of 3"));
        player.choose("mode", {"Slippery"});
        player.letters("LBF");
        QCOMPARE(player.read("word"), "The word: * * L L");
        QCOMPARE(player.read("result"), "Missed: B F");
        QVERIFY(!player.sees("wordsLeft"));
        player.letters("HI");
        QCOMPARE(player.read("word"), "The word: H I L L");
        QVERIFY(player.says("wordsLeft", "3 → B\u00A02 → F\u00A01"));
    }
};

const bool added = test::addSuite<HangmanCoachTest>("hangman_coach_test");

#include "hangman_coach_test.moc"
