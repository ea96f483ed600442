#include "app/storage/database.h"
#include "core/random.h"
#include "tests/support/window/suite.h"

#include <QProcess>
#include <QTemporaryDir>
#include <QThread>

#include <array>
#include <cstdio>

using namespace guesswork;
using desktop::Database;

namespace {

constexpr const char* writerCommand = "database_writer";
constexpr const char* migrantCommand = "database_migrant";
constexpr int oldClasses = 100;

void tell(const std::string& line) {
    std::puts(line.c_str());
    std::fflush(stdout);
}

saving::Row teamWith(std::size_t points) {
    return {R"({"beforeReset":[],"credits":[],"isOn":true,"teams":[{"name":"Owls","points":)" +
            std::to_string(points) + R"(}],"turn":0,"turnSeconds":0})"};
}

std::string copyFor(const std::string& owner) {
    return owner + std::string(40'000, 'w');
}

/// Each write adds an owner with its copy, and a point to a team that all writers share. It tells the owner
/// once that is stored.
[[noreturn]] int writeUntilKilled(int /*argc*/, char** argv) {
    Database records(QCoreApplication::arguments().back());
    for (int number = 0;; ++number) {
        const std::string owner = "work/" + std::string(argv[1]) + '-' + std::to_string(number);
        const auto written = records.write({{owner, saving::workRow, std::nullopt, saving::Row{"{}", owner}},
                                            {"class/1", saving::teamsRow, teamWith(0), teamWith(1)}},
                                           {{owner, copyFor(owner)}});
        if (!written) {
            qFatal("%s", qPrintable(written.error().reason));
        }
        tell(owner);
        QThread::msleep(1); // SQLite has no queue, so the other writer needs a gap.
    }
}

Database::Contents oldSaves() {
    Database::Contents old;
    for (int number = 0; number < oldClasses; ++number) {
        const std::string owner = "class/" + std::to_string(number);
        old.owners[owner] = {{saving::nameRow, {owner}}, {"place/1", {"{}", owner}}};
        old.copies[owner] = copyFor(owner);
    }
    return old;
}

int migrate(int /*argc*/, char** /*argv*/) {
    const Database::Contents old = oldSaves();
    return Database(QCoreApplication::arguments().back()).addMissing(old.owners, old.copies) ? 0 : 1;
}

Database::Contents contentsOf(const QString& path) {
    return Database(path).snapshot().and_then(Database::readSnapshot).value();
}

} // namespace

class DatabaseKillTest : public QObject {
    Q_OBJECT
private Q_SLOTS:
    void twoWritersThatAreKilledLoseNothing() {
        constexpr int rounds = 20;
        const QTemporaryDir folder;
        const QString path = folder.filePath("records.sqlite");
        Random random(21);
        QByteArrayList stored;
        int started = 0;
        for (int round = 0; round < rounds; ++round) {
            std::array<QProcess, 2> writers;
            for (QProcess& writer : writers) {
                writer.start(QCoreApplication::applicationFilePath(),
                             {writerCommand, QString::number(++started), path});
            }
            for (QProcess& writer : writers) { // So neither is held up by a lock of those killed before.
                while (!writer.canReadLine()) {
                    QVERIFY2(writer.waitForReadyRead(120'000), writer.readAllStandardError());
                }
            }
            for (QProcess& writer : writers) {
                QThread::usleep(random.below(20'000));
                QVERIFY2(!writer.waitForFinished(0), writer.readAllStandardError());
                writer.kill();
                QVERIFY(writer.waitForFinished());
                while (writer.canReadLine()) {
                    stored << writer.readLine().trimmed();
                }
            }
        }
        const Database::Contents found = contentsOf(path);
        for (const QByteArray& owner : stored) {
            QVERIFY2(found.owners.contains(owner.toStdString()), owner);
        }
        const std::size_t writes = found.owners.size() - 1;
        QVERIFY(found.owners.at("class/1").at(saving::teamsRow) == teamWith(writes));
        QCOMPARE(found.copies.size(), writes);
        for (const auto& [owner, bytes] : found.copies) {
            QVERIFY(bytes == copyFor(owner));
        }
    }

    void aMigrationThatIsKilledHalfWayLosesNothing() {
        const Database::Contents old = oldSaves();
        int interrupted = 0;
        for (int attempt = 0; attempt < 100 && interrupted < 3; ++attempt) {
            const QTemporaryDir folder;
            const QString path = folder.filePath("records.sqlite");
            QProcess migrant;
            migrant.start(QCoreApplication::applicationFilePath(), {migrantCommand, path});
            // The copies do not fit SQLite's cache, so the file grows well before the commit.
            while (QFileInfo(path).size() == 0 && !migrant.waitForFinished(0) &&
                   migrant.state() != QProcess::NotRunning) {
                QThread::usleep(100);
            }
            migrant.kill();
            migrant.waitForFinished();
            const bool wasHalfWay = QFileInfo::exists(path + "-journal");
            interrupted += wasHalfWay ? 1 : 0;

            QCOMPARE(contentsOf(path).owners.size(), wasHalfWay ? 0 : old.owners.size());
            QVERIFY(Database(path).addMissing(old.owners, old.copies));
            const Database::Contents found = contentsOf(path);
            QVERIFY(found.owners == old.owners && found.copies == old.copies);
        }
        QCOMPARE(interrupted, 3);
    }
};

const bool added = test::addSuite<DatabaseKillTest>("database_kill_test") &&
                   test::addCommand(writerCommand, writeUntilKilled) &&
                   test::addCommand(migrantCommand, migrate);

#include "database_kill_test.moc"
