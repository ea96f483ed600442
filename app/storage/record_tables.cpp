#include "app/storage/record_tables.h"

#include "app/storage/files.h"

#include <QFileInfo>

#include <SQLiteCpp/VariadicBind.h>
#include <sqlite3.h>

#include <chrono>
#include <mutex>

namespace guesswork::desktop {
namespace {

constexpr int recordsApplicationId = 0x47'75'65'73; // "Gues"
constexpr int recordsVersion = 1;

SQLite::Database openRecords(const QString& path, RecordTables::Access access) {
    constexpr int busyMilliseconds = 10'000;
    // Closing a file drops all of the program's locks on it, so no thread may open one that is being created.
    static std::mutex creating;
    const std::scoped_lock guard(creating);
    if (access == RecordTables::Access::Write) {
        // SQLite would let everyone read it. Its journal gets the same permissions.
        const Written created =
            makeFolder(QFileInfo(path).path()).and_then([&] { return createPrivately(path); });
        if (!created) {
            throw Database::Fault{Database::Fault::Kind::Failed, created.error()};
        }
    }
    // Even a reader must undo what a killed writer began. Where it may not write, SQLite opens it read-only.
    SQLite::Database file(path.toStdString(), SQLite::OPEN_READWRITE, busyMilliseconds);
    file.exec("PRAGMA secure_delete = ON"); // A removed class must not live on in every backup.
    return file;
}

SQLite::Database openSnapshot(std::string& bytes) {
    SQLite::Database file(":memory:", SQLite::OPEN_READWRITE);
    file.check(sqlite3_deserialize(file.getHandle(), "main", reinterpret_cast<unsigned char*>(bytes.data()),
                                   std::ssize(bytes), std::ssize(bytes), SQLITE_DESERIALIZE_READONLY));
    return file;
}

} // namespace

RecordTables::RecordTables(const QString& path, Access access)
    : file_(openRecords(path, access)),
      transaction_(file_, access == Access::Write ? SQLite::TransactionBehavior::IMMEDIATE
                                                  : SQLite::TransactionBehavior::DEFERRED) {
    checkFormat();
    if (access == Access::Write) {
        if (!hasTables_) {
            createTables();
        }
        // By the clock, so that a file that takes the place of a damaged one goes on from its revisions.
        const auto now = std::chrono::system_clock::now().time_since_epoch();
        revision_ = std::max<std::int64_t>(lastRevision() + 1, now / std::chrono::microseconds(1));
    }
}

RecordTables::RecordTables(std::string& snapshot) : file_(openSnapshot(snapshot)), transaction_(file_) {
    checkFormat();
}

void RecordTables::rebuild(const QString& path) {
    openRecords(path, Access::Read).exec("PRAGMA temp_store = MEMORY; VACUUM");
}

/// Of the file that is open and locked, which a look at its path might not give.
std::int64_t RecordTables::fileSize() {
    sqlite3_file* file = nullptr;
    file_.check(sqlite3_file_control(file_.getHandle(), "main", SQLITE_FCNTL_FILE_POINTER,
                                     static_cast<void*>(&file)));
    sqlite3_int64 size = 0;
    file_.check(file->pMethods->xFileSize(file, &size));
    return size;
}

void RecordTables::checkFormat() {
    using enum Database::Fault::Kind;
    const bool isOurs = file_.execAndGet("PRAGMA application_id").getInt() == recordsApplicationId;
    const int version = file_.execAndGet("PRAGMA user_version").getInt();
    const std::int64_t size = fileSize();
    hasTables_ = size > 0;
    if (isOurs && version > recordsVersion) {
        throw Database::Fault{Newer, QStringLiteral("version %1").arg(version)};
    }
    if (hasTables_ && (!isOurs || version != recordsVersion)) {
        throw SQLite::Exception(sqlite3_errstr(SQLITE_NOTADB), SQLITE_NOTADB);
    }
    if (size % file_.execAndGet("PRAGMA page_size").getInt() != 0) { // SQLite would read zeros for the rest.
        throw SQLite::Exception(sqlite3_errstr(SQLITE_CORRUPT), SQLITE_CORRUPT);
    }
}

void RecordTables::createTables() {
    file_.exec("PRAGMA application_id = " + std::to_string(recordsApplicationId));
    file_.exec("PRAGMA user_version = " + std::to_string(recordsVersion));
    file_.exec("CREATE TABLE owners (owner TEXT NOT NULL PRIMARY KEY, revision INTEGER NOT NULL);"
               "CREATE TABLE records (owner TEXT NOT NULL, name TEXT NOT NULL, value TEXT NOT NULL,"
               " copy TEXT NOT NULL, PRIMARY KEY (owner, name));"
               "CREATE TABLE copies (name TEXT NOT NULL PRIMARY KEY, bytes BLOB NOT NULL)");
    hasTables_ = true;
}

void RecordTables::checkIntegrity() {
    const std::string verdict = file_.execAndGet("PRAGMA integrity_check(1)").getString();
    if (verdict != "ok") {
        throw SQLite::Exception(verdict, SQLITE_CORRUPT);
    }
    // This cannot be prepared if a table or a column is missing.
    file_.exec("SELECT owners.owner, revision, records.owner, records.name, value, copy, copies.name, bytes"
               " FROM owners, records, copies LIMIT 0");
    if (file_.tableExists("receipts")) {
        file_.exec("SELECT homework.id, title, items, of_words, file, set_for.class, set_for.homework, time,"
                   " replaced, pupils.id, pupils.class, pupils.name, aliases, pupil, receipts.homework,"
                   " receipts.id, receipts.name, received, solved, hinted, starts, characters"
                   " FROM homework, set_for, pupils, receipts LIMIT 0");
    }
}

std::string RecordTables::snapshot() {
    sqlite3_int64 size = 0;
    const std::unique_ptr<unsigned char, void (*)(void*)> bytes(
        sqlite3_serialize(file_.getHandle(), "main", &size, 0), sqlite3_free);
    if (!bytes) {
        throw SQLite::Exception(sqlite3_errstr(SQLITE_NOMEM), SQLITE_NOMEM);
    }
    return {reinterpret_cast<const char*>(bytes.get()), static_cast<std::size_t>(size)};
}

std::int64_t RecordTables::lastRevision() {
    return file_.execAndGet("SELECT max(revision) FROM owners").getInt64();
}

saving::RowsByOwner RecordTables::ownersSince(std::int64_t revision) {
    SQLite::Statement query(file_,
                            "SELECT owner, name, value, copy FROM owners LEFT JOIN records USING (owner)"
                            " WHERE revision > ?");
    SQLite::bind(query, revision);
    saving::RowsByOwner owners;
    while (query.executeStep()) {
        saving::Rows& rows = owners[query.getColumn(0).getString()];
        if (!query.isColumnNull(1)) {
            rows[query.getColumn(1).getString()] = {query.getColumn(2).getString(),
                                                    query.getColumn(3).getString()};
        }
    }
    return owners;
}

bool RecordTables::hasEverHeld(const std::string& owner) {
    SQLite::Statement query(file_, "SELECT 1 FROM owners WHERE owner = ?");
    SQLite::bind(query, owner);
    return query.executeStep();
}

std::optional<saving::Row> RecordTables::row(const std::string& owner, const std::string& name) {
    SQLite::Statement query(file_, "SELECT value, copy FROM records WHERE owner = ? AND name = ?");
    SQLite::bind(query, owner, name);
    if (!query.executeStep()) {
        return std::nullopt;
    }
    return saving::Row{query.getColumn(0).getString(), query.getColumn(1).getString()};
}

std::optional<std::string> RecordTables::copy(const std::string& name) {
    SQLite::Statement query(file_, "SELECT bytes FROM copies WHERE name = ?");
    SQLite::bind(query, name);
    return query.executeStep() ? std::optional(query.getColumn(0).getString()) : std::nullopt;
}

Copies RecordTables::copies() {
    SQLite::Statement query(file_, "SELECT name, bytes FROM copies");
    Copies all;
    while (query.executeStep()) {
        all[query.getColumn(0).getString()] = query.getColumn(1).getString();
    }
    return all;
}

void RecordTables::setRow(const std::string& owner, const std::string& name,
                          const std::optional<saving::Row>& row) {
    SQLite::Statement mark(file_, "INSERT OR REPLACE INTO owners VALUES (?, ?)");
    SQLite::bind(mark, owner, revision_);
    mark.exec();
    if (row) {
        SQLite::Statement insert(file_, "INSERT OR REPLACE INTO records VALUES (?, ?, ?, ?)");
        SQLite::bind(insert, owner, name, row->value, row->copy);
        insert.exec();
    } else {
        SQLite::Statement remove(file_, "DELETE FROM records WHERE owner = ? AND name = ?");
        SQLite::bind(remove, owner, name);
        remove.exec();
    }
}

void RecordTables::setCopy(const std::string& name, const std::string& bytes) {
    SQLite::Statement insert(file_, "INSERT OR REPLACE INTO copies VALUES (?, ?)");
    insert.bind(1, name);
    insert.bindNoCopy(2, bytes.data(), static_cast<int>(bytes.size()));
    insert.exec();
}

void RecordTables::commit() {
    file_.exec("DELETE FROM copies WHERE name NOT IN (SELECT copy FROM records)");
    transaction_.commit();
}

} // namespace guesswork::desktop
