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
    void aPersonHasAHintFromTheWholeLanguageAndNoWorking() {
        const test::Home folders;
        const Player player({writeFile("XDG_DATA_HOME", "list.txt", "zqx\nzqj").toStdString()});
        QTRY_VERIFY(player.says("topic", "1 of 2"));
        QVERIFY(!player.sees("showWorking"));
        player.key(Qt::Key_F3);
        player.click("hint");
        QTRY_VERIFY(player.nextStep().startsWith("Try "));
        QVERIFY2(player.nextStep().contains(QRegularExpression("^Try [^ZQXJ]")),
                 qPrintable(player.nextStep()));
        QVERIFY(!player.sees("wordsLeft"));
        QCOMPARE(player.find("keyA")->accessibleDescription(), "");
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
        player.click("hint");
        QTRY_VERIFY(player.says("nextStep", "Try "));
        QVERIFY(!player.nextStep().contains(QRegularExpression("[0-9]|words")));
        player.letters("D");
        player.click("hint");
        QTRY_VERIFY(player.says("nextStep", "I am almost sure"));
        QCOMPARE(player.allText().filter("cursed", Qt::CaseInsensitive), QStringList());
    }

    void theComputersWorkingDoesNotFlickerWithAnAnswer() {
        const Player player({"--rules", "classic"});
        player.press("computer");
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
        QTRY_VERIFY(player.says("nextStep", "I do not know this word"));
    }

    void theComputerFindsAPersonsWord_data() { test::withEitherHands(); }
    void theComputerFindsAPersonsWord() {
        QFETCH(const Hands, hands);
        const Player player({"--rules", "classic"}, hands);
        player.press("computer");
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
        player.press("computer");
        answerFor(player, "QQQQQQ", Hands::Mouse);
        QCOMPARE(player.read("question"), "You win! I could not find it.");
    }

    void theSlipperySetterDodgesWhileItHonestlyCan() {
        const test::Home folders;
        // It dodges by chance, though nearly always.
        const Player player(
            {"--seed", "1", writeFile("XDG_DATA_HOME", "list.txt", "bill\nfill\nhill").toStdString()});
        QTRY_VERIFY(player.says("topic", "1 of 3"));
        player.choose("rules", {"Slippery"});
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
