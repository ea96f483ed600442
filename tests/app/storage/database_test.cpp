#include "app/storage/database.h"
#include "app/storage/record_tables.h"
#include "tests/support/files_on_disk.h"
#include "tests/support/window/suite.h"

#include <QScopeGuard>
#include <QTemporaryDir>

#ifdef Q_OS_UNIX
#include <sys/resource.h>
#include <sys/stat.h>
#include <unistd.h>

#include <csignal>
#endif

using namespace guesswork;
using desktop::Database;
using saving::Row;
using saving::RowChange;
using saving::Rows;
using saving::RowsByOwner;
using test::bytesAt;
using test::putFile;
using Kind = Database::Fault::Kind;

namespace {

RowChange adding(const std::string& owner, const std::string& name, const Row& row) {
    return {owner, name, std::nullopt, row};
}

RowChange naming(const std::string& owner, const std::string& name) {
    return adding(owner, saving::nameRow, {name});
}

RowChange removing(const std::string& owner, const std::string& name) {
    return {owner, name, std::nullopt, std::nullopt};
}

Rows classNamed(const std::string& name) {
    return {{saving::nameRow, {name}}};
}

Row teamWith(int points) {
    return {R"({"beforeReset":[],"credits":[],"isOn":true,"teams":[{"name":"Owls","points":)" +
            std::to_string(points) + R"(}],"turn":0,"turnSeconds":0})"};
}

template <typename Result>
bool failsAs(const Result& result, Kind kind) {
    return !result && result.error().kind == kind && !result.error().reason.isEmpty();
}

QDate day(int number) {
    return {2027, 1, number};
}

} // namespace

class DatabaseTest : public QObject {
    Q_OBJECT
    std::optional<QTemporaryDir> home_;

    [[nodiscard]] QString folder() const { return home_->filePath("data"); }
    [[nodiscard]] QString path() const { return folder() + "/records.sqlite"; }
    [[nodiscard]] Database records() const { return Database(path()); }
    [[nodiscard]] RowsByOwner everything() const { return records().readSince(0).value().owners; }
    [[nodiscard]] QStringList files() const { return QDir(folder()).entryList(QDir::Files); }
    void execute(const char* sql) const {
        SQLite::Database(path().toStdString(), SQLite::OPEN_READWRITE).exec(sql);
    }

private Q_SLOTS:
    void init() { home_.emplace(); }

    void nothingIsCreatedUntilThereIsSomethingToWrite() {
        QVERIFY(everything().empty());
        QVERIFY(!records().copy("list").value());
        QVERIFY(records().write({}, {}) && records().addMissing({}, {}) && records().keepDatedCopy(day(1)));
        QVERIFY(!records().setAside() && !records().lastGoodCopy());
        QVERIFY(!QFileInfo::exists(folder()));
    }

    void anEmptyFileIsANewDatabase() {
        putFile(path(), "");
        QVERIFY(everything().empty());
        QVERIFY(records().write({naming("class/1", "Čebele")}, {}));
        QVERIFY(everything() == (RowsByOwner{{"class/1", classNamed("Čebele")}}));
    }

    void onlyOwnersThatChangedAreReadAgainButWhole() {
        QVERIFY(
            records().write({naming("class/1", "A"), naming("class/2", "B"), naming("class/3", "C")}, {}));
        const auto first = records().readSince(0).value();
        QVERIFY(records().readSince(first.revision).value().owners.empty());

        QVERIFY(records().write({adding("class/1", "teams", teamWith(1)), removing("class/2", "name")}, {}));
        const auto second = records().readSince(first.revision).value();
        QCOMPARE_GT(second.revision, first.revision);
        QVERIFY(second.owners ==
                (RowsByOwner{{"class/1", {{"name", {"A"}}, {"teams", teamWith(1)}}}, {"class/2", {}}}));
    }

    void revisionsRiseThoughTheClockIsBehind() {
        QVERIFY(records().write({naming("class/1", "A")}, {}));
        execute("UPDATE owners SET revision = revision * 2");
        const std::int64_t ahead = records().readSince(0).value().revision;
        QVERIFY(records().write({naming("class/2", "B")}, {}));
        QVERIFY(records().readSince(ahead).value().owners == (RowsByOwner{{"class/2", classNamed("B")}}));

        QVERIFY(QFile::remove(path()) && records().write({naming("class/3", "C")}, {}));
        QVERIFY(records().readSince(ahead).value().owners.contains("class/3"));
    }

    void thePointsOfTwoWindowsAddUp() {
        QVERIFY(records().write({adding("class/1", "teams", teamWith(10))}, {}));
        QVERIFY(records().write({{"class/1", "teams", teamWith(10), teamWith(11)}}, {}));
        QVERIFY(records().write({{"class/1", "teams", teamWith(10), teamWith(13)}}, {}));
        QVERIFY(everything().at("class/1").at("teams") == teamWith(14));
    }

    void aCopyLastsAsLongAsARowNamesIt() {
        const std::string bytes("a\0\xFF", 3);
        QVERIFY(records().write(
            {adding("class/1", "place/x", {"1", "x"}), adding("player", "place/x", {"2", "x"})},
            {{"x", "old"}, {"unnamed", "?"}}));
        QVERIFY(!records().copy("unnamed").value());
        QVERIFY(records().write({removing("class/1", "place/x")}, {{"x", bytes}}));
        QVERIFY(records().copy("x").value() == bytes);
        QVERIFY(records().write({removing("player", "place/x")}, {}));
        QVERIFY(!records().copy("x").value());
    }

    void aRemovedClassLeavesNoTraceInTheFile() {
        QVERIFY(records().write({naming("class/1", "Hedgehogs"), naming("class/2", "B")}, {}));
        QVERIFY(bytesAt(path()).contains("Hedgehogs"));
        QVERIFY(records().write({removing("class/1", "name")}, {}));
        QVERIFY(!bytesAt(path()).contains("Hedgehogs"));
    }

    void oldSavesAddOnlyWhatHasNeverBeenHere() {
        QVERIFY(records().write({naming("class/kept", "Now"), naming("class/gone", "Gone"),
                                 adding("player", "place/x", {"now", "x"})},
                                {{"x", "now"}}));
        QVERIFY(records().write({removing("class/gone", "name")}, {}));
        const RowsByOwner old{{"class/kept", {{"name", {"Then"}}, {"place/z", {"then", "z"}}}},
                              {"class/gone", classNamed("Gone")},
                              {"work/1", {{"work", {"moves", "x"}}}},
                              {"player", {{"place/x", {"then", "x"}}, {"place/y", {"then", "y"}}}}};
        const desktop::Copies copies{{"x", "then"}, {"y", "then"}, {"z", "then"}};
        QVERIFY(records().addMissing(old, copies));
        QVERIFY(everything() ==
                (RowsByOwner{{"class/kept", classNamed("Now")},
                             {"class/gone", {}},
                             {"work/1", old.at("work/1")},
                             {"player", {{"place/x", {"now", "x"}}, {"place/y", {"then", "y"}}}}}));
        QVERIFY(records().copy("x").value() == "now" && records().copy("y").value() == "then");
        QVERIFY(!records().copy("z").value());

        const QByteArray before = bytesAt(path());
        QVERIFY(records().addMissing(old, copies));
        QCOMPARE(bytesAt(path()), before);
    }

    void aDamagedFileIsSetAsideAndItsCopyRestored_data() {
        QTest::addColumn<QString>("damage");
        for (const char* damage : {"garbage", "half a header", "half the pages", "the last bytes", "zeros",
                                   "another program's", "no table"}) {
            QTest::newRow(damage) << damage;
        }
    }
    void aDamagedFileIsSetAsideAndItsCopyRestored() {
        QFETCH(const QString, damage);
        const std::string list(20'000, 'w');
        QVERIFY(records().write({naming("class/1", "A"), adding("class/1", "place/x", {"1", "x"})},
                                {{"x", list}}));
        const auto before = records().readSince(0).value();
        QVERIFY(records().keepDatedCopy(day(1)));
        const QByteArray good = bytesAt(path());
        const QMap<QString, QByteArray> contents{
            {"garbage", "These are not records."},
            {"half a header", good.first(50)},
            {"half the pages", good.first(4 * 4096LL)},
            {"the last bytes", good.chopped(10)},
            {"zeros", good.first(4096) + QByteArray(good.size() - 4096, '\0')}};
        if (contents.contains(damage)) {
            putFile(path(), contents[damage]);
        } else {
            execute(damage == "no table" ? "DROP TABLE records" : "PRAGMA application_id = 7");
        }
        const QByteArray damaged = bytesAt(path());

        QVERIFY(failsAs(records().readSince(0), Kind::Damaged));
        QVERIFY(failsAs(records().write({naming("class/2", "B")}, {}), Kind::Damaged));
        QVERIFY(failsAs(records().keepDatedCopy(day(2)), Kind::Damaged));
        const auto aside = records().setAside();
        QCOMPARE(bytesAt(aside.value()), damaged);
        QVERIFY(records().write({naming("class/2", "B")}, {}));
        QVERIFY(records().setAside() == aside); // A second window must leave the new file alone.

        QCOMPARE(records().lastGoodCopy().value().date, day(1));
        QVERIFY(records().restoreFrom(records().lastGoodCopy()->path));
        QVERIFY(records().readSince(before.revision).value().owners ==
                (RowsByOwner{{"class/1", before.owners.at("class/1")}, {"class/2", classNamed("B")}}));
        QVERIFY(records().copy("x").value() == list);
    }

    void aNewerFileIsLeftAlone() {
        QVERIFY(records().write({naming("class/1", "A")}, {}));
        execute("PRAGMA user_version = 2");
        const QByteArray before = bytesAt(path());
        QVERIFY(failsAs(records().readSince(0), Kind::Newer));
        QVERIFY(failsAs(records().write({naming("class/2", "B")}, {}), Kind::Newer));
        QVERIFY(failsAs(records().addMissing({{"class/2", classNamed("B")}}, {}), Kind::Newer));
        QVERIFY(failsAs(records().keepDatedCopy(day(1)), Kind::Newer));
        QVERIFY(!records().setAside());
        QVERIFY(failsAs(Database(home_->filePath("other")).restoreFrom(path()), Kind::Failed));
        QCOMPARE(files(), QStringList{"records.sqlite"});
        QCOMPARE(bytesAt(path()), before);
    }

    void theLastFiveDaysHaveACopyEach() {
        putFile(folder() + "/records-mine.sqlite", "the user's own");
        for (int number = 1; number <= 7; ++number) {
            QVERIFY(records().write({naming("class/1", "morning")}, {}) &&
                    records().keepDatedCopy(day(number)));
            QVERIFY(records().write({naming("class/1", "evening")}, {}) &&
                    records().keepDatedCopy(day(number)));
        }
        QCOMPARE(files().size(), 7);
        QCOMPARE(files().front(), "records-2027-01-03.sqlite");
        const QString last = records().lastGoodCopy().value().path;
        QVERIFY(Database(last).readSince(0).value().owners.at("class/1") == classNamed("morning"));

        putFile(last, "garbage");
        putFile(folder() + "/records-2027-01-06.sqlite", "");
        QCOMPARE(records().lastGoodCopy().value().date, day(5));
    }

    void restoringKeepsAClassThatHasChangedSince() {
        QVERIFY(records().write({naming("class/1", "Then")}, {}) && records().keepDatedCopy(day(1)));
        QVERIFY(records().write({naming("class/1", "Now")}, {}));
        for (int time = 0; time < 2; ++time) {
            QVERIFY(records().restoreFrom(records().lastGoodCopy().value().path));
            QVERIFY(everything() ==
                    (RowsByOwner{{"class/1", classNamed("Now")},
                                 {saving::ownerFor(classNamed("Then")), classNamed("Then")}}));
        }
        QVERIFY(failsAs(records().restoreFrom(home_->filePath("missing")), Kind::Failed));
    }

#ifdef Q_OS_UNIX
    void onlyTheUserCanReadTheFiles() {
        QVERIFY(records().write({naming("class/1", "A")}, {}) && records().keepDatedCopy(day(1)));
        desktop::RecordTables writing(path(), desktop::RecordTables::Access::Write);
        writing.setRow("class/2", "name", Row{"B"});
        QCOMPARE(files(),
                 (QStringList{"records-2027-01-01.sqlite", "records.sqlite", "records.sqlite-journal"}));
        for (const QString& name : files()) {
            QVERIFY2(!test::othersCanRead(folder() + '/' + name), qPrintable(name));
        }
    }

    void aReadOnlyHomeCanBeRead() {
        QVERIFY(records().write({naming("class/1", "A")}, {}));
        const QFile::Permissions usual = QFile::permissions(folder());
        for (const QString& each : {path(), folder(), home_->path()}) {
            QCOMPARE(chmod(qPrintable(each), 0555), 0);
        }
        const uid_t user = geteuid();
        const auto restore = qScopeGuard([&] {
            QCOMPARE(seteuid(user), 0);
            QFile::setPermissions(home_->path(), usual);
            QFile::setPermissions(folder(), usual);
        });
        constexpr uid_t nobody = 65534;
        if (user == 0 && seteuid(nobody) != 0) {
            QSKIP("root can write anywhere");
        }
        QVERIFY(everything().contains("class/1"));
        QVERIFY(failsAs(records().write({naming("class/2", "B")}, {}), Kind::Failed));
        QVERIFY(failsAs(records().keepDatedCopy(day(1)), Kind::Failed));
        QVERIFY(failsAs(Database(folder() + "/new").write({naming("class/2", "B")}, {}), Kind::Failed));
    }

    void aFullDiskChangesNothing() {
        QVERIFY(records().write({naming("class/1", "A")}, {}));
        rlimit usual{};
        getrlimit(RLIMIT_FSIZE, &usual);
        const rlimit small{100'000, usual.rlim_max};
        std::signal(SIGXFSZ, SIG_IGN);
        setrlimit(RLIMIT_FSIZE, &small);
        const auto written =
            records().write({naming("class/1", "B"), adding("class/1", "place/x", {"1", "x"})},
                            {{"x", std::string(200'000, 'w')}});
        setrlimit(RLIMIT_FSIZE, &usual);
        QVERIFY(failsAs(written, Kind::Failed));
        QVERIFY(everything() == (RowsByOwner{{"class/1", classNamed("A")}}));
    }
#endif
};

const bool added = test::addSuite<DatabaseTest>("database_test");

#include "database_test.moc"
