#include "tests/support/files_on_disk.h"
#include "tests/support/window/controls.h"
#include "tests/support/window/teacher.h"

#include <SQLiteCpp/Database.h>

using namespace guesswork;
using namespace guesswork::test;
using desktop::dataPath;
using desktop::recordsPath;

namespace {

QString samplePath(const QString& name) {
    return QString(sourceFolder) + "/tests/samples/" + name;
}

QString listFile() {
    const QString path = dataPath("../week.txt");
    putFile(path, "cat\ndog\nhen\nowl\n");
    return path;
}

QStringList datedCopies() {
    return QDir(dataPath({})).entryList({"records-*.sqlite"});
}

/// 3A has a point for its Ants, and is at the second word of a list.
void teach(const Player& teacher) {
    makeClass(teacher, "3A");
    startTeams(teacher, "Ants");
    givePoint(teacher, "Ants");
    playList(teacher, listFile());
    teacher.click("newGame");
}

void verifyTaught(const Player& teacher) {
    openLesson(teacher, "3A");
    QCOMPARE(teacher.read("team1"), "Ants: 1 point");
    QVERIFY(teacher.says("topic", "week · 2 of 4"));
}

void useTheCopy(const Player& teacher) {
    QTRY_VERIFY(teacher.sees("Use the copy"));
    teacher.click("Use the copy");
    QVERIFY(teacher.says("notice", "were damaged") && teacher.says("notice", "records.sqlite.damaged-1"));
}

/// So that today has none yet.
void ageTheCopy() {
    const QString yesterday = QDate::currentDate().addDays(-1).toString(Qt::ISODate);
    QVERIFY(QDir(dataPath({})).rename(datedCopies().value(0), "records-" + yesterday + ".sqlite"));
}

} // namespace

/// The classes and the places in lists, as whole windows use them.
class RecordsTest : public QObject {
    Q_OBJECT
private Q_SLOTS:
    void aClassSurvivesASecondWindow() {
        const Home home;
        {
            const Player first(home);
            teach(first);
            first.finishWriting();
            const Player second(home);
            second.type("e");
        }
        const Player later(home);
        verifyTaught(later);
        QVERIFY(!later.sees("notice"));
    }

    void twoWindowsSeeEachOthersClasses() {
        const Home home;
        const Player one(home);
        const Player other(home);
        makeClass(one, "3A");
        makeClass(other, "3B");
        QTRY_COMPARE(classesOf(one), QStringList({"3A", "3B"}));
        QTRY_COMPARE(classesOf(other), QStringList({"3A", "3B"}));

        openLesson(other, "3A");
        QTRY_COMPARE(one.read("goOn"), "Go on");
        one.click("removeClass");
        one.click("Remove");
        QTRY_VERIFY(other.sees("classes"));
        QCOMPARE(classesOf(other), QStringList{"3B"});
    }

    void thePointsOfTwoWindowsAddUp() {
        const Home home;
        {
            const Player one(home);
            teach(one);
            one.finishWriting();
            const Player other(home, {"--class", "3A"});
            for (int each = 0; each < 3; ++each) { // No event is processed, so neither hears of the other.
                one.send(command::AddPoints{0, 1});
                other.send(command::AddPoints{0, 10});
            }
            QTRY_COMPARE(one.read("team1"), "Ants: 34 points");
            QTRY_COMPARE(other.read("team1"), "Ants: 34 points");
        }
        QCOMPARE(Player(home, {"--class", "3A"}).read("team1"), "Ants: 34 points");
    }

    void twoWindowsShareAPlaceInAList_data() {
        QTest::addColumn<bool>("inLesson");
        QTest::newRow("a class's") << true;
        QTest::newRow("the player's") << false;
    }
    void twoWindowsShareAPlaceInAList() {
        QFETCH(const bool, inLesson);
        const Home home;
        std::vector<std::string> arguments{listFile().toStdString()};
        if (inLesson) {
            makeClass(Player(home), "3A");
            arguments.insert(arguments.end(), {"--class", "3A"});
        }
        const Player one(home, arguments);
        QTRY_VERIFY(one.says("topic", "week · 1 of 4"));
        one.click("newGame");
        one.finishWriting();
        const Player other(home, arguments);
        QTRY_VERIFY(other.says("topic", "week · 2 of 4"));
        other.click("newGame");
        other.type("z");
        QTRY_VERIFY(one.says("topic", "week · 3 of 4") && one.says("keyZ", "not in the word"));
        one.click("keyQ");
        QTRY_VERIFY(other.says("keyQ", "not in the word"));
    }

    void aTeamStopsSpellingAWordThatAnotherWindowHasChanged() {
        const Home home;
        const Player one(home);
        teach(one);
        one.click("wholeWord");
        one.finishWriting();
        const Player other(home, {"--class", "3A"});
        other.send(command::AddPoints{0, 1});
        QTRY_COMPARE(one.state().lesson()->teams->teams.teams.front().points, 2);
        QVERIFY(one.sees("spelling"));
        other.send(command::GuessLetter{"z"});
        QTRY_VERIFY(!one.sees("spelling"));
    }

    void damagedRecordsAreSetAsideAndTheLastCopyIsOffered() {
        const Home home;
        {
            const Player teacher(home);
            playList(teacher, listFile());
            teacher.click("newGame");
            teach(teacher);
        }
        ageTheCopy();
        const QByteArray damaged = bytesAt(recordsPath()).chopped(5000);
        putFile(recordsPath(), damaged);
        {
            const Player teacher(home);
            useTheCopy(teacher);
            QTRY_COMPARE(classesOf(teacher), QStringList{"3A"});
            verifyTaught(teacher);
        }
        QCOMPARE(bytesAt(recordsPath() + ".damaged-1"), damaged);
        const Player later(home);
        QVERIFY(!later.sees("notice") && later.dialog() == nullptr);
        verifyTaught(later);
    }

    void theLastCopyBringsBackAListThatWasNotKept() {
        const Home home;
        {
            const Player player(home, {listFile().toStdString()});
            QTRY_VERIFY(player.says("topic", "week"));
            player.click("newGame");
        }
        putFile(recordsPath(), "not a database");
        const Player player(home);
        useTheCopy(player);
        player.choose("topics", {"My own words", "week"});
        QTRY_VERIFY(player.says("topic", "week · 2 of 4"));
    }

    void recordsDamagedInALessonAreWrittenAnewFromTheWindow_data() {
        QTest::addColumn<QString>("answer");
        QTest::newRow("with the copy") << "Use the copy";
        QTest::newRow("without it") << "Go on without it";
    }
    void recordsDamagedInALessonAreWrittenAnewFromTheWindow() {
        QFETCH(const QString, answer);
        const Home home;
        teach(Player(home));
        {
            const Player teacher(home);
            teacher.finishWriting();
            putFile(recordsPath(), "not a database");
            Q_EMIT teacher.window().activated();
            QTRY_VERIFY(teacher.sees(answer));
            teacher.click(answer);
        }
        const Player later(home);
        later.classroom();
        QCOMPARE(classesOf(later), QStringList{"3A"});
        verifyTaught(later);
    }

    void newerRecordsAreLeftAloneWithANotice() {
        const Home home;
        teach(Player(home));
        SQLite::Database(recordsPath().toStdString(), SQLite::OPEN_READWRITE).exec("PRAGMA user_version = 2");
        const QByteArray newer = bytesAt(recordsPath());
        const QStringList files = QDir(dataPath({})).entryList();
        {
            const Player teacher(home);
            QVERIFY(teacher.says("notice", "need a newer Guesswork"));
            makeClass(teacher, "3B");
            QVERIFY(!teacher.window().close());
            QVERIFY(teacher.allText().join('\n').contains("Your classes and your places in lists could not"));
        }
        QCOMPARE(bytesAt(recordsPath()), newer);
        QCOMPARE(QDir(dataPath({})).entryList(), files);
    }

    void onlyTheUserCanReadTheRecordsAndTheirCopies() {
#ifdef Q_OS_UNIX
        const Home home;
        teach(Player(home));
        QCOMPARE(datedCopies().size(), 1);
        for (const QString& path : {recordsPath(), dataPath(datedCopies().front())}) {
            QVERIFY(bytesAt(path).contains("Ants") && !othersCanRead(path));
        }
        QVERIFY(!bytesAt(dataPath("games/1.json")).contains("Ants"));
#else
        QSKIP("the user's folder guards them here");
#endif
    }

    void recordsOfTheFirstVersionOpenWhole() {
        const Home home;
        putFile(recordsPath(), bytesAt(samplePath("records-1.sqlite")));
        const Player teacher(home);
        teacher.choose("topics", {"My own words", "birds"});
        QTRY_VERIFY(teacher.says("topic", "birds · 3 of 4"));

        teacher.classroom();
        QCOMPARE(classesOf(teacher), QStringList({"3A", "3B"}));
        openLesson(teacher, "3A");
        QCOMPARE(teacher.read("team1"), "Ants: 1 point");
        QCOMPARE(teacher.read("team2"), "Foxes: 0 points");
        QCOMPARE(teacher.read("topic"), "pets · 2 of 3");
        QCOMPARE(teacher.read("result"), "Missed: Z");
        QCOMPARE(teacher.read("hangmanTab"), "Flower");
        teacher.click("memoTab");
        QVERIFY(teacher.says("row1", "yellow, orange, red, blue"));

        drop(teacher, samplePath("homework-1/words.guesswork"));
        QTRY_VERIFY(teacher.sees("name"));
        teacher.type("Ana\r");
        QTRY_VERIFY(teacher.says("homework", "Ana · 2 of 10"));
        QCOMPARE(teacher.read("word"), "The word: S * * * *");
        QCOMPARE(teacher.read("result"), "Missed: Z");
        QVERIFY(!teacher.sees("notice"));
    }
};

const bool added = addSuite<RecordsTest>("records_test");

#include "records_test.moc"
