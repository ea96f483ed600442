#include "tests/support/window/full_disk.h"
#include "tests/support/window/likeness.h"
#include "tests/support/window/player.h"

#include <QDir>
#include <QScopeGuard>
#include <QSemaphore>

#include <SQLiteCpp/Database.h>

#include <latch>

using namespace guesswork;
using test::Home;
using test::Player;

namespace {

QDir dataFolder() {
    return desktop::dataPath({});
}

QString gamesFile(const QString& name = "1.json") {
    return dataFolder().filePath("games/" + name);
}

QStringList filesLike(const QString& pattern) {
    return QDir(gamesFile({})).entryList({pattern});
}

QByteArray contents(const QString& path) {
    QFile file(path);
    return file.open(QIODevice::ReadOnly) ? file.readAll() : "unreadable";
}

std::string write(const QString& path, const QByteArray& bytes) {
    QDir().mkpath(QFileInfo(path).path());
    QFile file(path);
    return file.open(QIODevice::WriteOnly) && file.write(bytes) == bytes.size() ? path.toStdString()
                                                                                : "unwritten";
}

SQLite::Database records() {
    return {desktop::recordsPath().toStdString(), SQLite::OPEN_READWRITE};
}

void show(const Player& player, BoardId game) {
    player.key(static_cast<Qt::Key>(Qt::Key_1 + static_cast<int>(game)), Qt::ControlModifier);
}

/// Runs `play` in one window, and gives the next window in that home, having checked that it shows the same.
std::unique_ptr<Player> afterRestart(const Home& home, const std::function<void(const Player&)>& play,
                                     const std::vector<std::string>& arguments = {}) {
    QStringList before;
    {
        const Player first(home, arguments);
        play(first);
        first.waitForThought();
        before = first.boards();
    }
    auto second = std::make_unique<Player>(home);
    second->waitForThought();
    [&] { QCOMPARE(second->boards(), before); }();
    return second;
}

} // namespace

class SavingTest : public QObject {
    Q_OBJECT
private Q_SLOTS:
    void everyBoardComesBackWithItsSecretHidden() {
        const Home home;
        const auto player = afterRestart(home, [](const Player& first) {
            first.twoPlayers();
            first.typeSecret("rabbit\r");
            first.type("rabit");
            first.click("nextGame");
            first.typeSecret("čebela\r");
            first.type("ez");
            show(first, BoardId::Digits);
            first.twoPlayers();
            first.typeSecret("7052");
            first.type("9025xx14");
            show(first, BoardId::Colours);
            first.twoPlayers();
            first.typeSecret("yrgb\r");
            first.type("yobr\rgv");
            first.key(Qt::Key_Left);
        });
        QVERIFY(player->says("row2", "green, violet, empty"));
        QVERIFY(player->says("secret", "hidden"));
        player->type("o");
        QVERIFY(player->says("row2", "green, orange, empty"));
        show(*player, BoardId::Digits);
        player->click("twoPlayers");
        player->key(Qt::Key_Backspace);
        player->key(Qt::Key_Backspace);
        player->type("7052");
        QVERIFY(player->says("result", "cracked it in 2"));
        show(*player, BoardId::Hangman);
        player->click("twoPlayers");
        QCOMPARE(player->read("scoreboard"), "Score: Player 1 has 0, Player 2 has 9");
        player->type("cbla");
        QCOMPARE(player->read("word"), "The word: Č E B E L A");
    }

    void noSecretCanBeReadInTheFile() {
        const Home home;
        {
            const Player player(home);
            player.twoPlayers();
            player.type("rabbit");
            player.click("secretClue");
            player.type("hops\r");
            show(player, BoardId::Colours);
            player.twoPlayers();
            player.typeSecret("yrgb\r");
            player.type("yobr\r");
            player.lesson();
            player.choose("mode", {"My secret"});
            player.type("walrus\rqzxj");
            player.classroom();
            show(player, BoardId::Digits);
            player.twoPlayers();
            player.choose("rules", {"My own"});
            player.click("pegs6");
            player.click("Play");
            player.type("70529");
        }
        const QByteArray file = (contents(gamesFile()) + contents(desktop::recordsPath())).toLower();
        QVERIFY(file.contains("yobr") && file.contains("qzxj"));
        for (const char* secret : {"rabbit", "hops", "yrgb", "70529-", "726162626974", "walrus"}) {
            QVERIFY2(!file.contains(secret), secret);
        }
        const Player player(home);
        player.proceed();
        QVERIFY(player.says("secret", "hidden, hidden, hidden, hidden, hidden, empty"));
    }

    void aHalfTypedWordComesBackMasked() {
        const Home home;
        const auto player = afterRestart(home, [](const Player& first) {
            first.twoPlayers();
            first.type("rabb");
        });
        player->proceed();
        QCOMPARE(player->read("echo"), "4 letters");
        player->typeSecret("it\r");
        player->type("b");
        QCOMPARE(player->read("word"), "The word: * * B B * *");
    }

    void aBoardOutOfViewIsWholeWhenItIsFirstShown() {
        const Home home;
        QImage before;
        {
            const Player first(home, {"--game", "colours", "--rules", "super", "--seed", "1"});
            first.type("12345\r21");
            before = first.look();
            first.key(Qt::Key_1, Qt::ControlModifier);
        }
        const Player second(home);
        second.key(Qt::Key_2, Qt::ControlModifier);
        QCOMPARE(test::differingPixels(second.look(), before), 0);
    }

    void gamesAgainstTheComputerAndTeamsComeBack() {
        const Home home;
        const auto player = afterRestart(home, [](const Player& first) {
            first.classroom();
            first.click("chooseTeams");
            first.click("timer2");
            first.type("Ants\r");
            first.choose("mode", {"Slippery"});
            first.type("e");
            show(first, BoardId::Digits);
            first.choose("mode", {"Computer guesses"});
            first.waitForThought();
            first.type("bw\r");
            first.waitForThought();
            first.type("w");
            show(first, BoardId::Hangman);
        });
        QVERIFY(player->nextStep().endsWith("Your turn, Foxes!"));
        QCOMPARE(player->find("clock")->accessibleDescription(), "Start the timer");
    }

    void aListKeepsItsPlaceEvenWhenItsFileIsGone() {
        const Home home;
        const std::string list = write(dataFolder().filePath("week.txt"), "θάλασσα\nήλιος\nνερό\nψωμί\n");
        auto player = afterRestart(home,
                                   [](const Player& first) {
                                       QTRY_VERIFY(first.says("topic", "1 of 4"));
                                       first.click("newGame");
                                       first.click("keyΑ");
                                       dataFolder().remove("week.txt");
                                   },
                                   {list});
        QVERIFY(player->says("topic", "week · 2 of 4"));
        player->finishWriting();
        QCOMPARE(records().execAndGet("SELECT count(*) FROM copies").getInt(), 1);
        player->choose("topics", {"All topics"});
        player->type("e");
        player.reset();
        Player(home, {"--code", "868T-5PR2-NWPK"}).type("r");

        const Player later(home);
        later.choose("topics", {"My own words", "week"});
        QTRY_VERIFY(later.says("topic", "week · 2 of 4"));
        QVERIFY(later.says("keyΑ", "word"));
    }

    void aMissingCopyOfAListLeavesTheOtherBoardsAndTheListsProgress() {
        const Home home;
        const std::string list = write(dataFolder().filePath("week.txt"), "cat\ndog\nhen\n");
        {
            const Player first(home, {list});
            QTRY_VERIFY(first.says("topic", "1 of 3"));
            first.click("newGame");
            show(first, BoardId::Digits);
            first.type("123");
        }
        QCOMPARE(records().exec("DELETE FROM copies"), 1);
        {
            const Player second(home);
            QVERIFY(second.says("notice", "word list could not be read"));
            QVERIFY(second.says("row1", "1, 2, 3"));
        }
        QCOMPARE(filesLike("*damaged*"), QStringList());
        const Player third(home, {list});
        QTRY_VERIFY(third.says("topic", "week · 2 of 3"));
    }

    void aSlowDiskHoldsUpNoMove() {
        const Home home;
        QSemaphore writing;
        std::latch diskAnswers(1);
        std::atomic writes = 0;
        {
            const Player player(home, {"--code", "868T-5PR2-NWPK"},
                                [&](const QString& path, std::string_view bytes) {
                                    if (++writes == 1) {
                                        writing.release();
                                    }
                                    diskAnswers.wait();
                                    return desktop::writeAtomically(path, bytes);
                                });
            const auto answer = qScopeGuard([&] { diskAnswers.count_down(); });
            writing.acquire();
            player.type("rabit");
            QCOMPARE(player.read("word"), "The word: R A B B I T");
        }
        QCOMPARE(writes, 2); // The one that was held up, and the latest state.
        QCOMPARE(Player(home).read("word"), "The word: R A B B I T");
    }

    void noBuiltInWordComesTwiceAcrossStarts() {
        const Home home;
        Player(home).choose("topics", {"Food"});
        QSet<QString> words;
        for (int start = 0; start < 8; ++start) {
            const Player player(home);
            player.click("newGame");
            player.type("qxzjvwkfybgu");
            words << player.read("word");
        }
        QCOMPARE(words.size(), 8);
    }

    void aSeedOrOtherRulesStartAfreshAndLoseNothing() {
        for (const std::vector<std::string>& arguments :
             {std::vector<std::string>{"--seed", "1", "--game", "colours"}, {"--rules", "super"}}) {
            const Home home;
            Player(home, {"--game", "colours", "--seed", "1"}).type("yo");
            Player(home, {"--rules", "memo"}).type("rb\r");
            const Player player(home, arguments);
            QVERIFY(player.says("row1", "empty"));
            player.click("undo");
            QVERIFY(player.says("row1", "yellow, orange, red, blue"));
        }
    }

    void aWordListStartsANewGame() {
        const Home home;
        Player(home).type("e");
        Player(home).click("memoTab");
        const Player player(home, {write(dataFolder().filePath("week.txt"), "cat\ndog\n")});
        QTRY_VERIFY(player.says("topic", "week · 1 of 2"));
        QVERIFY(player.sees("undo"));
    }

    void aDamagedFileIsSetAsideEachTime() {
        const Home home;
        Player(home).type("e");
        const QByteArray good = contents(gamesFile());
        const QList<QByteArray> damaged{good.chopped(good.size() / 2),
                                        {},
                                        QByteArray(100'000, '['),
                                        QByteArray(good).replace("\"E\"", "\"EE\"")};
        for (int index = 0; index < damaged.size(); ++index) {
            write(gamesFile(), damaged[index]);
            const Player player(home);
            const QString aside = QString("1.json.damaged-%1").arg(index + 1);
            QVERIFY(player.says("notice", "were damaged") && player.says("notice", aside));
            QCOMPARE(player.layoutFaults(), QStringList());
            player.click("dismiss");
            player.type("a");
            QVERIFY(!player.sees("notice") && player.says("keyA", "in the word"));
            QCOMPARE(contents(gamesFile(aside)), damaged[index]);
        }
        QVERIFY(!Player(home).sees("notice"));
    }

    void aNewerFileIsLeftUntouched() {
        const Home home;
        const QByteArray newer = R"({"guesswork-games": 5, "what": "is to come"})";
        write(gamesFile(), newer);
        QFile file(gamesFile());
        QVERIFY(file.open(QIODevice::Append) &&
                file.setFileTime(QDateTime::currentDateTime().addDays(-1), QFile::FileModificationTime));
        const auto player = afterRestart(home, [](const Player& first) {
            QVERIFY(first.says("notice", "newer Guesswork"));
            first.type("e");
        });
        QVERIFY(player->says("keyE", "in the word") && !player->sees("notice"));
        QCOMPARE(contents(gamesFile()), newer);
    }

    void damagedSettingsAreKeptAndWhatCanBeReadStillHolds() {
        const Home home;
        const QString path = desktop::settingsPath();
        const QByteArray damaged = "[General]\npicture=flower\nplayer1\n";
        write(path, damaged);
        QVERIFY(Player(home).says("notice", "settings could not be read"));
        QCOMPARE(contents(path + ".damaged-1"), damaged);
        const Player player(home);
        QVERIFY(!player.sees("notice"));
        QCOMPARE(player.read("hangmanTab"), "Flower");
    }

    void aHomeThatCannotBeWrittenIsReportedOnce() {
        const Home home;
        write(dataFolder().path(), "a file where the folder should be");
        const Player player(home);
        QTRY_VERIFY(player.says("notice", "cannot save") && player.says("notice", "Not a directory"));
        player.click("dismiss");
        player.type("e");
        QVERIFY(!player.window().close());
        player.press("Keep playing");
        QVERIFY(!player.sees("notice") && player.says("keyE", "in the word"));
    }

    void aFullDiskLeavesTheLastGoodSave() {
#ifdef Q_OS_UNIX
        const Home home;
        Player(home, {"--game", "digits"}).type("12");
        const QByteArray good = contents(gamesFile());
        bool told = false;
        {
            const test::FullDisk full;
            const Player player(home);
            player.type("3");
            told = QTest::qWaitFor([&] { return player.says("notice", "File too large"); });
        }
        QVERIFY(told);
        QCOMPARE(contents(gamesFile()), good);
#else
        QSKIP("there is no limit on the size of files to stand in for a full disk");
#endif
    }

    void closingDoesNotAskWhenTheGameIsSaved() {
        const Player player;
        player.type("e");
        QVERIFY(player.window().close());
    }

    void twoWindowsKeepAGameEach() {
        const Home home;
        const auto lettersIn = [](const Player& player) {
            return QString(player.says("keyE", "word") ? "E" : "") + (player.says("keyA", "word") ? "A" : "");
        };
        {
            const Player one(home);
            one.type("e");
            QCOMPARE(lettersIn(Player(home)), "");
            QVERIFY(!QFile::exists(gamesFile("2.json")));
            Player(home).type("a");
        }
        const Player one(home);
        const Player other(home);
        QCOMPARE(QSet({lettersIn(one), lettersIn(other)}), QSet<QString>({"A", "E"}));
    }

    void onlyOnesOwnFinishedGamesAreRecordedAndOnlyOnce() {
        const Home home;
        const auto results = [] { return contents(dataFolder().filePath("results.jsonl")).count('\n'); };
        const auto lose = [](const Player& player) { player.type(QString("1234").repeated(10)); };
        {
            const Player player(home, {"--game", "digits", "--seed", "1"});
            lose(player);
            player.click("reveal");
        }
        QCOMPARE(results(), 1);
        {
            const Player player(home);
            player.click("nextGame");
            player.click("hint");
        }
        {
            const Player player(home);
            lose(player);
            player.twoPlayers();
            player.typeSecret("5678");
            lose(player);
            QVERIFY(player.game().isOver());
        }
        QCOMPARE(results(), 2);
        const QList<QByteArray> lines = contents(dataFolder().filePath("results.jsonl")).split('\n');
        QVERIFY(lines[0].contains("\"hinted\":false") && lines[1].contains("\"hinted\":true"));
    }
};

const bool added = test::addSuite<SavingTest>("saving_test");

#include "saving_test.moc"
