#include "app/storage/backup.h"
#include "app/storage/backup_file.h"
#include "app/storage/database.h"
#include "app/storage/list_store.h"
#include "app/storage/result_log.h"
#include "app/storage/settings.h"
#include "core/formats/result_lines.h"
#include "core/zip_file.h"
#include "tests/support/files_on_disk.h"
#include "tests/support/window/player.h"

#include <QDirIterator>
#include <QLockFile>
#include <QProcess>
#include <QtEndian>

#include <SQLiteCpp/Database.h>

using namespace guesswork;
using desktop::Database;
using desktop::dataPath;
using test::bytesAt;
using test::Home;
using test::putFile;

namespace {

using Files = QMap<QString, QByteArray>;

QString samplePath(const QString& name) {
    return QString(test::sourceFolder) + "/tests/samples/" + name;
}

/// The settings and all the data of the home.
Files filesAtHome() {
    const QDir data(dataPath(""));
    Files files{{"settings.ini", bytesAt(desktop::settingsPath())}};
    for (QDirIterator each(data.path(), QDir::Files, QDirIterator::Subdirectories); each.hasNext();) {
        const QString path = each.next();
        files[data.relativeFilePath(path)] = bytesAt(path);
    }
    return files;
}

void putSave(const QString& name, const QByteArray& bytes, int daysAgo) {
    QFile file(dataPath("games/" + name));
    putFile(file.fileName(), bytes);
    QVERIFY(file.open(QIODevice::ReadWrite) &&
            file.setFileTime(QDateTime::currentDateTime().addDays(-daysAgo), QFile::FileModificationTime));
}

QStringList savesByDate() {
    return QDir(dataPath("games")).entryList({"*.json"}, QDir::Files, QDir::Time);
}

void putClass(const std::string& owner, const std::string& name) {
    QVERIFY(Database().write({{owner, saving::nameRow, std::nullopt, saving::Row{name, "list"}}},
                             {{"list", "cat"}}));
}

QByteArray listOf(const QByteArray& word) {
    return "{\"guesswork-list\":1,\"language\":\"en\",\"name\":\"Pets\"}\n" + word + "\t\n";
}

QByteArray logOf(const std::vector<LogEntry>& entries) {
    QByteArray log;
    for (const LogEntry& entry : entries) {
        log += toLogLine(entry).c_str();
    }
    return log;
}

LogEntry result(std::uint64_t game, bool won = true) {
    return GameResult{game, hangman::Rules::classic(), won, 6, false};
}

/// tests/samples/backup-1.zip was made of this, so these files must stay as they are.
void fillHome() {
    putClass("class/1", R"("3.A")");
    putSave("1.json", bytesAt(samplePath("version-2.json")), 2);
    putSave("2.json", bytesAt(samplePath("version-3.json")), 1);
    putFile(dataPath("games/1-77.words"), bytesAt(samplePath("version-2.words")));
    putFile(dataPath("lists/képek.list"), bytesAt(samplePath("version-2.list")));
    putFile(dataPath("lists/pets.list"), listOf("cat"));
    putFile(dataPath("results.jsonl"), logOf({result(1)}));
    putFile(dataPath("progress.jsonl"), "{\"guesswork-progress\":1,\"puzzle\":0,\"stars\":3}\n");
    putFile(dataPath("homework/1-2.txt"), "moves");
    putFile(dataPath("dict/catalan"), "gat\n");
    putFile(dataPath("hunspell/sl_SI.aff"), "");
    putFile(desktop::settingsPath(), "[General]\npicture=flower\nsound=false\n");
}

struct Run {
    int status;
    QString out;
    QString err;
};

Run runProgram(const QStringList& arguments) {
    QProcess program;
    program.start(QString(test::programFolder) + "/guesswork", arguments);
    program.waitForFinished(120'000);
    return {program.exitCode(), program.readAllStandardOutput(), program.readAllStandardError()};
}

} // namespace

class BackupTest : public QObject {
    Q_OBJECT
    std::optional<QTemporaryDir> folder_;

    [[nodiscard]] QString zip() const { return folder_->filePath("backup.zip"); }
    void backUpAFullHome() const {
        const Home home;
        fillHome();
        QVERIFY(desktop::backUp(zip()));
    }
    void putPart(const char* name, const QByteArray& bytes) const {
        const ZipFile old = ZipFile::of(bytesAt(zip()).toStdString()).value();
        std::map<std::string, std::string> parts{{name, bytes.toStdString()}};
        for (const ZipFile::Part& part : old.parts()) {
            parts.emplace(part.name, old.unpacked(part).value());
        }
        const std::vector<std::pair<std::string, std::string_view>> all(parts.begin(), parts.end());
        putFile(zip(), QByteArray::fromStdString(zipped(all).value()));
    }
    void expectRefusal(const QString& reason) const {
        const Home home;
        const auto restored = desktop::restore(zip());
        QVERIFY(!restored);
        QVERIFY2(restored.error().contains(reason), qPrintable(restored.error()));
        QVERIFY(!QFileInfo::exists(dataPath("")) && !QFileInfo::exists(desktop::settingsPath()));
    }

private Q_SLOTS:
    void init() { folder_.emplace(); }

    void everythingMovesToAnEmptyHome_data() {
        QTest::addColumn<bool>("isSample");
        QTest::newRow("made now") << false;
        QTest::newRow("version 1") << true;
    }
    void everythingMovesToAnEmptyHome() {
        QFETCH(const bool, isSample);
        const Home old;
        fillHome();
        Files expected = filesAtHome();
        const saving::RowsByOwner classes = Database().readSince(0).value().owners;
        putFile(dataPath("games/1.lock"), "stays out");
        putFile(dataPath("lists/gone.list.deleted"), "stays out");
        QVERIFY(desktop::backUp(zip()));
#ifdef Q_OS_UNIX
        QVERIFY(!test::othersCanRead(zip()));
#endif

        const Home fresh;
        const QString path = isSample ? samplePath("backup-1.zip") : zip();
        const auto restored = desktop::restore(path).value();
        QVERIFY(restored.classes == 1 && restored.lists == 2 && !restored.hasTwinClass);
        QVERIFY(Database().readSince(0).value().owners == classes &&
                Database().copy("list").value() == "cat");
        QCOMPARE(savesByDate(), (QStringList{"1.json", "2.json"})); // The later save is numbered first.
        std::swap(expected["games/1.json"], expected["games/2.json"]);
        expected["games/2-77.words"] = expected.take("games/1-77.words");
        expected["records.sqlite"] = bytesAt(desktop::recordsPath());
        expected["settings.ini"] = bytesAt(desktop::settingsPath());
        QCOMPARE(filesAtHome(), expected);
        QVERIFY(!desktop::Settings().sound());
    }

    void nothingHereIsLostAndASecondTimeAddsNothing() {
        backUpAFullHome();
        const Home home;
        putClass("class/1", R"("4.B")");
        putSave("1.json", "mine", 30);
        QLockFile openWindow(dataPath("games/2.lock"));
        QVERIFY(openWindow.tryLock());
        putFile(dataPath("lists/pets.list"), listOf("dog"));
        putFile(dataPath("homework/1-2.txt"), "my moves");
        putFile(dataPath("progress.jsonl"), "torn");
        putFile(desktop::settingsPath(), "[General]\nsound=true\n");

        const auto restored = desktop::restore(zip()).value();
        QVERIFY(restored.classes == 1 && restored.lists == 2 && restored.hasTwinClass);
        QCOMPARE(Database().readSince(0).value().owners.size(), 2U);
        QCOMPARE(savesByDate(), (QStringList{"1.json", "3.json", "4.json"}));
        const Files files = filesAtHome();
        QCOMPARE(files["games/1.json"], "mine");
        QVERIFY(files.contains("games/4-77.words"));
        QCOMPARE(files["homework/1-2.txt"], "my moves");
        QCOMPARE(desktop::loadProgress().starsOfPuzzle(0), 3);
        QVERIFY(desktop::Settings().sound() && desktop::Settings().picture() == ui::Picture::Flower);
        QCOMPARE(files["lists/pets.list"], listOf("dog"));
        const ui::KeptListInfo beside = desktop::ListStore().lists().back();
        QCOMPARE(beside.name, "Pets (2)");
        QVERIFY(desktop::ListStore().load(beside.id).value().entries.at(0).word == "cat");

        const auto again = desktop::restore(zip()).value();
        QVERIFY(again.classes == 0 && again.lists == 0 && !again.hasTwinClass);
        QCOMPARE(filesAtHome(), files);
    }

    void resultsAreNeitherRevivedNorCancelled() {
        const Home old;
        putFile(dataPath("results.jsonl"),
                logOf({result(1), Reset(), result(2), result(3), result(4), Withdrawal{4}, result(5, false),
                       result(6), Withdrawal{6}, result(7)}));
        QVERIFY(desktop::backUp(zip()));
        const Home home;
        const QByteArray here = logOf({result(2), Reset(), result(3), Withdrawal{3}, result(4), result(5)});
        putFile(dataPath("results.jsonl"), here);
        QVERIFY(desktop::restore(zip()) && desktop::restore(zip()));
        QCOMPARE(bytesAt(dataPath("results.jsonl")), here + logOf({result(6), Withdrawal{6}, result(7)}));
    }

    void theGameOfAnOpenWindowMovesToo() {
        QStringList boards;
        {
            const Home old;
            const test::Player player(old, {"--game", "digits"});
            player.type("12");
            player.finishWriting();
            boards = player.boards();
            QVERIFY(desktop::backUp(zip()));
        }
        const Home home;
        QVERIFY(desktop::restore(zip()));
        QCOMPARE(test::Player(home).boards(), boards);
    }

    void damagedRecordsHereAreSetAsideAndNewerOnesLeftAlone() {
        backUpAFullHome();
        const Home home;
        putFile(desktop::recordsPath(), "These are not records.");
        QVERIFY(desktop::backUp(zip()).error().contains("records.sqlite could not be read"));
        const auto restored = desktop::restore(zip()).value();
        QCOMPARE(restored.classes, 1);
        QCOMPARE(bytesAt(restored.damagedRecords.value()), "These are not records.");

        SQLite::Database(desktop::recordsPath().toStdString(), SQLite::OPEN_READWRITE)
            .exec("PRAGMA user_version = 2");
        QVERIFY(QFile::remove(dataPath("lists/pets.list")));
        const Files before = filesAtHome();
        QVERIFY(desktop::backUp(zip()).error().contains("newer"));
        QVERIFY(desktop::restore(zip()).error().contains("newer"));
        QCOMPARE(filesAtHome(), before);
        putPart("records.sqlite", before["records.sqlite"]);
        expectRefusal("needs a newer Guesswork");
    }

    void aPartWithAFaultChangesNothing_data() {
        QTest::addColumn<QByteArray>("name");
        QTest::addColumn<QByteArray>("bytes");
        QTest::addColumn<QString>("reason");
        const auto row = [](const char* name, const char* bytes, const char* reason) {
            QTest::addRow("%s: %s", name, reason) << QByteArray(name) << QByteArray(bytes) << reason;
        };
        row("guesswork-backup.json", R"({"guesswork-backup":2})", "needs a newer Guesswork");
        row("guesswork-backup.json", "{", "is damaged");
        row("records.sqlite", "These are not records.", "is damaged");
        for (const char* name : {"../x.list", "/x.list", "lists/../../x.list", "dict/..", "dict/..\\x",
                                 "dict/c:x", "lists/NUL.list", "games/1.lock", "lists/x.txt", "other"}) {
            row(name, "x", "belongs in no backup");
        }
    }
    void aPartWithAFaultChangesNothing() {
        QFETCH(const QByteArray, name);
        QFETCH(const QByteArray, bytes);
        QFETCH(const QString, reason);
        backUpAFullHome();
        putPart(name, bytes);
        expectRefusal(reason);
    }

    void aFileWithAFaultChangesNothing() {
        expectRefusal("could not be read");
        backUpAFullHome();
        const QByteArray good = bytesAt(zip());
        for (const QByteArray& other :
             {QByteArray(), listOf("cat"), bytesAt(samplePath("office/openpyxl.xlsx"))}) {
            putFile(zip(), other);
            expectRefusal("is not a Guesswork backup");
        }
        putFile(zip(), good.first(good.size() / 2));
        expectRefusal("is damaged");

        const qsizetype name = good.indexOf("settings.ini"); // The last part.
        putFile(zip(), QByteArray(good).replace(name + 20, 2, "??"));
        expectRefusal("is damaged");

        QByteArray large = good; // Both of its headers give its size, a little before its name.
        qToLittleEndian<quint32>(desktop::BackupFile::mostBytes, large.data() + name - 8);
        qToLittleEndian<quint32>(desktop::BackupFile::mostBytes,
                                 large.data() + good.lastIndexOf("settings.ini") - 22);
        putFile(zip(), large);
        expectRefusal("at most 512 MiB");
    }

    void theCommandLineReplacesOnlyAnEarlierBackup() {
        const Home old;
        fillHome();
        const QString plain = folder_->filePath("backup");
        QCOMPARE(runProgram({"--backup", plain}).status, 0);
        QCOMPARE(runProgram({"--backup", plain, "--language", "en"}).status, 0);
        const QByteArray workbook = bytesAt(samplePath("office/openpyxl.xlsx"));
        putFile(zip(), workbook);
        QVERIFY(runProgram({"--backup", zip()}).err.contains("not an earlier backup"));
        QCOMPARE(bytesAt(zip()), workbook);
        QVERIFY(
            runProgram({"--backup", folder_->filePath("no/folder")}).err.contains("could not be written"));
        QCOMPARE(runProgram({"--backup", plain, "--restore", plain}).status, 2);
        QCOMPARE(runProgram({"--restore", plain, "--present"}).status, 2);

        const Home home;
        QCOMPARE(runProgram({"--restore", zip()}).status, 1);
        const Run restored = runProgram({"--restore", plain});
        QVERIFY2(restored.status == 0 && restored.out.contains("Lists added: 2"), qPrintable(restored.err));
        QCOMPARE(bytesAt(dataPath("lists/pets.list")), listOf("cat"));
    }
};

const bool added = test::addSuite<BackupTest>("backup_test");

#include "backup_test.moc"
