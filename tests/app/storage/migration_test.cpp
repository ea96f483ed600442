#include "tests/support/files_on_disk.h"
#include "tests/support/window/teacher.h"

using namespace guesswork;
using namespace guesswork::test;
using desktop::dataPath;
using desktop::recordsPath;

namespace {

/// Two windows of version 3 left these. The first has 3B at its board and 3A away, and the second has 4C.
QDir oldGames() {
    return QString(sourceFolder) + "/tests/samples/home-3/games";
}

void putOldSaves(int playedLast = 2) {
    for (const QFileInfo& old : oldGames().entryInfoList(QDir::Files)) {
        QFile file(dataPath("games/" + old.fileName()));
        putFile(file.fileName(), bytesAt(old.filePath()));
        const int daysAgo = old.baseName() == QString::number(playedLast) ? 1 : 2;
        QVERIFY(
            file.open(QIODevice::Append) &&
            file.setFileTime(QDateTime::currentDateTime().addDays(-daysAgo), QFile::FileModificationTime));
    }
}

bool oldSavesAreUntouched() {
    return std::ranges::all_of(oldGames().entryInfoList(QDir::Files), [](const QFileInfo& old) {
        return bytesAt(dataPath("games/" + old.fileName())) == bytesAt(old.filePath());
    });
}

void verifyEveryClass(const Player& teacher, const QString& ants = "Ants: 1 point") {
    QVERIFY(!teacher.sees("notice"));
    teacher.classroom();
    QCOMPARE(classesOf(teacher), QStringList({"3A", "3B", "4C"}));
    openLesson(teacher, "3A");
    QCOMPARE(teacher.read("team1"), ants);
    QCOMPARE(teacher.read("topic"), "pets · 2 of 3");
    openLesson(teacher, "3B");
    QCOMPARE(teacher.read("topic"), "pets · 1 of 3");
    QVERIFY(!teacher.sees("team1"));
    openLesson(teacher, "4C");
    QCOMPARE(teacher.read("topic"), "birds · 1 of 4");
    QCOMPARE(teacher.read("result"), "Missed: Z Q");
}

/// A folder stands where the file would be.
void blockRecords() {
    QVERIFY(QDir().mkpath(recordsPath()));
}

} // namespace

class MigrationTest : public QObject {
    Q_OBJECT
private Q_SLOTS:
    void theClassesOfEveryWindowArriveAndTheLastOneOpens_data() {
        QTest::addColumn<int>("playedLast");
        QTest::addColumn<QString>("className");
        QTest::newRow("first") << 1 << "3B";
        QTest::newRow("second") << 2 << "4C";
    }
    void theClassesOfEveryWindowArriveAndTheLastOneOpens() {
        QFETCH(const int, playedLast);
        QFETCH(const QString, className);
        const Home home;
        putOldSaves(playedLast);
        QCOMPARE(Player(home).read("lesson"), className);
        QCOMPARE(QDir(dataPath("games")).entryList(QDir::Files), QStringList({"1.json", "2.json"}));
        const Player teacher(home);
        QCOMPARE(teacher.read("lesson"), className);
        verifyEveryClass(teacher);
    }

    void aMigrationThatStoppedAfterTheDatabaseIsFinishedAndUndoesNothing() {
        const Home home;
        putOldSaves();
        {
            const Player teacher(home);
            openLesson(teacher, "3A");
            givePoint(teacher, "Ants");
        }
        putOldSaves(); // As if they had never been rewritten.
        verifyEveryClass(Player(home), "Ants: 2 points");
        QCOMPARE(QDir(dataPath("games")).entryList(QDir::Files), QStringList({"1.json", "2.json"}));
    }

    void withoutADatabaseTheOldSavesStayAndStillPlay() {
        const Home home;
        putOldSaves(1);
        blockRecords();
        {
            const Player teacher(home);
            QVERIFY(teacher.sees("notice"));
            QCOMPARE(teacher.read("lesson"), "3B");
            QCOMPARE(teacher.read("topic"), "pets · 1 of 3");
        }
        QVERIFY(oldSavesAreUntouched());
        QVERIFY(QDir().rmdir(recordsPath()));
        verifyEveryClass(Player(home));
    }

    void aDatabaseThatComesBackDuringALessonGetsEachPointOnce_data() {
        QTest::addColumn<bool>("anotherMigrates");
        QTest::newRow("this window is first") << false;
        QTest::newRow("another is first") << true;
    }
    void aDatabaseThatComesBackDuringALessonGetsEachPointOnce() {
        QFETCH(const bool, anotherMigrates);
        const Home home;
        putOldSaves(1);
        blockRecords();
        {
            const Player teacher(home);
            openLesson(teacher, "3A");
            givePoint(teacher, "Ants");
            teacher.finishWriting();
            QVERIFY(QDir().rmdir(recordsPath()));
            if (anotherMigrates) {
                QCOMPARE(desktop::GameStore().savedState().classes.lessons.size(), 3);
            }
            QVERIFY(teacher.window().close());
        }
        verifyEveryClass(Player(home), "Ants: 2 points");
    }
};

const bool added = addSuite<MigrationTest>("migration_test");

#include "migration_test.moc"
