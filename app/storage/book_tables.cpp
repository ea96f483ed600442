#include "app/storage/book_tables.h"

#include "core/formats/homework/homework_file.h"
#include "core/words/lines.h"

#include <SQLiteCpp/VariadicBind.h>

namespace guesswork::desktop {
namespace {

/// The number of items solved, for a receipt whose homework is not known.
constexpr int notMarked = -1;

template <typename... Values>
void runSql(SQLite::Database& file, const char* sql, const Values&... values) {
    SQLite::Statement statement(file, sql);
    SQLite::bind(statement, values...);
    statement.exec();
}

/// `insert` has a place for each column that `select` gives.
void copyRows(SQLite::Database& from, const char* select, SQLite::Database& to, const char* insert) {
    SQLite::Statement rows(from, select);
    SQLite::Statement add(to, insert);
    while (rows.executeStep()) {
        for (int index = 0; index < rows.getColumnCount(); ++index) {
            const SQLite::Column value = rows.getColumn(index);
            if (value.isInteger()) {
                add.bind(index + 1, value.getInt64());
            } else if (value.isBlob()) {
                const void* bytes = value.getBlob();
                add.bind(index + 1, bytes, value.getBytes());
            } else {
                add.bind(index + 1, value.getString());
            }
        }
        add.exec();
        add.reset();
    }
}

} // namespace

/// A pupil's receipts lie side by side, so a class is read from a few pages.
void BookTables::create() {
    if (exist()) {
        return;
    }
    file_.exec(
        "CREATE TABLE homework (id INTEGER PRIMARY KEY, title TEXT NOT NULL, items INTEGER NOT NULL,"
        " of_words INTEGER NOT NULL, file BLOB NOT NULL);"
        "CREATE TABLE set_for (class TEXT NOT NULL, homework INTEGER NOT NULL, time INTEGER NOT NULL,"
        " replaced INTEGER NOT NULL, PRIMARY KEY (class, homework)) WITHOUT ROWID;"
        "CREATE INDEX classes_by_homework ON set_for (homework);"
        "CREATE TABLE pupils (id INTEGER PRIMARY KEY, class TEXT NOT NULL, name TEXT NOT NULL,"
        " aliases TEXT NOT NULL);"
        "CREATE TABLE receipts (pupil INTEGER NOT NULL, homework INTEGER NOT NULL, id INTEGER NOT NULL,"
        " name TEXT NOT NULL, received INTEGER NOT NULL, solved INTEGER NOT NULL,"
        " hinted INTEGER NOT NULL, starts INTEGER NOT NULL, characters TEXT NOT NULL,"
        " PRIMARY KEY (pupil, homework, id)) WITHOUT ROWID;"
        "CREATE UNIQUE INDEX receipts_by_homework ON receipts (homework, id)");
}

std::vector<markbook::Pupil> BookTables::pupils() const {
    SQLite::Statement query(file_, "SELECT id, class, name, aliases FROM pupils");
    std::vector<markbook::Pupil> all;
    while (query.executeStep()) {
        all.push_back(
            {query.getColumn(0).getInt64(), query.getColumn(1).getString(), query.getColumn(2).getString()});
        const std::string aliases = query.getColumn(3).getString();
        for (std::string_view rest = aliases; !rest.empty();) {
            all.back().aliases.emplace(words::takeLine(rest));
        }
    }
    return all;
}

std::vector<markbook::Column> BookTables::columnsOf(const ClassId& classId) const {
    SQLite::Statement query(
        file_,
        "SELECT id, title, items, of_words FROM set_for JOIN homework ON homework.id = set_for.homework"
        " WHERE class = ? AND (NOT replaced OR EXISTS"
        " (SELECT 1 FROM receipts WHERE receipts.homework = set_for.homework)) ORDER BY time, id");
    SQLite::bind(query, classId);
    std::vector<markbook::Column> columns;
    while (query.executeStep()) {
        columns.push_back({query.getColumn(0).getUInt(), query.getColumn(1).getString(),
                           std::max(1, query.getColumn(2).getInt()), query.getColumn(3).getInt() != 0});
    }
    return columns;
}

std::vector<ClassId> BookTables::classesOf(HomeworkId homework) const {
    SQLite::Statement query(file_, "SELECT class FROM set_for WHERE homework = ? ORDER BY class");
    SQLite::bind(query, homework);
    std::vector<ClassId> classes;
    while (query.executeStep()) {
        classes.push_back(query.getColumn(0).getString());
    }
    return classes;
}

std::vector<markbook::HomeworkId> BookTables::homeworkOf(const ClassId& classId) const {
    SQLite::Statement query(file_, "SELECT homework FROM set_for WHERE class = ?");
    SQLite::bind(query, classId);
    std::vector<HomeworkId> ids;
    while (query.executeStep()) {
        ids.push_back(query.getColumn(0).getUInt());
    }
    return ids;
}

std::optional<homework::Homework> BookTables::homework(HomeworkId id) const {
    SQLite::Statement query(file_, "SELECT file FROM homework WHERE id = ?");
    SQLite::bind(query, id);
    auto read = homework::readHomeworkFile(query.executeStep() ? query.getColumn(0).getString() : "");
    return read ? std::optional(std::move(*read)) : std::nullopt;
}

BookTables::Receipts BookTables::receiptsWhere(const char* column, std::int64_t value) const {
    SQLite::Statement query(file_, std::string("SELECT id, homework, name, received, pupil, solved, hinted,"
                                               " starts, characters FROM receipts WHERE ") +
                                       column + " = ?");
    SQLite::bind(query, value);
    Receipts found;
    while (query.executeStep()) {
        const markbook::Score score{query.getColumn(5).getInt(), query.getColumn(6).getInt(),
                                    query.getColumn(7).getInt()};
        found.push_back(
            {query.getColumn(0).getInt64(), query.getColumn(1).getUInt(), query.getColumn(2).getString(),
             query.getColumn(3).getInt64(), query.getColumn(4).getInt64(),
             score.solved < 0 ? std::nullopt : std::optional(score), query.getColumn(8).getString()});
    }
    return found;
}

BookTables::Receipts BookTables::receiptsOf(markbook::PupilId pupil) const {
    return receiptsWhere("pupil", pupil);
}

BookTables::Receipts BookTables::receiptsFor(HomeworkId homework) const {
    return receiptsWhere("homework", homework);
}

void BookTables::apply(const markbook::Change& change) {
    for (const auto& [before, after] : change.pupils) {
        if (after) {
            std::string aliases;
            for (const std::string& alias : after->aliases) {
                aliases.append(alias).append("\n");
            }
            runSql(file_, "INSERT OR REPLACE INTO pupils VALUES (?, ?, ?, ?)", after->id, after->classId,
                   after->name, aliases);
        } else {
            runSql(file_, "DELETE FROM pupils WHERE id = ?", before.value().id);
        }
    }
    SQLite::Statement put(file_, "INSERT OR REPLACE INTO receipts VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)");
    for (const auto& [before, after] : change.receipts) {
        if (after) {
            const markbook::Score score = after->score.value_or(markbook::Score{notMarked});
            SQLite::bind(put, after->pupil, after->homework, after->id, after->name, after->received,
                         score.solved, score.hinted, score.starts, after->characters);
            put.exec();
            put.reset();
        } else {
            runSql(file_, "DELETE FROM receipts WHERE homework = ? AND id = ?", before.value().homework,
                   before.value().id);
        }
    }
}

void BookTables::set(const ClassId& classId, const homework::Homework& homework, std::int64_t time,
                     bool isReplaced) {
    SQLite::Statement keep(file_, isReplaced ? "INSERT OR IGNORE INTO homework VALUES (?, ?, ?, ?, ?)"
                                             : "INSERT OR REPLACE INTO homework VALUES (?, ?, ?, ?, ?)");
    SQLite::bind(keep, homework.id, homework.title, homework.size(), homework.isOfWords() ? 1 : 0);
    keep.bindNoCopy(5, homework.file->data(), static_cast<int>(homework.file->size()));
    keep.exec();
    runSql(file_,
           "INSERT INTO set_for VALUES (?, ?, ?, ?)"
           " ON CONFLICT (class, homework) DO UPDATE SET replaced = excluded.replaced",
           classId, homework.id, time, isReplaced ? 1 : 0);
}

void BookTables::unset(const ClassId& classId, HomeworkId homework) {
    runSql(file_, "DELETE FROM set_for WHERE class = ? AND homework = ?", classId, homework);
    runSql(file_,
           "DELETE FROM receipts WHERE homework = ? AND pupil IN (SELECT id FROM pupils WHERE class = ?)",
           homework, classId);
    if (classesOf(homework).empty()) {
        runSql(file_, "DELETE FROM receipts WHERE homework = ?", homework);
        runSql(file_, "DELETE FROM homework WHERE id = ?", homework);
    }
}

void BookTables::moveHomework(HomeworkId homework, const ClassId& from, const ClassId& to) {
    runSql(file_, "UPDATE OR REPLACE set_for SET class = ? WHERE class = ? AND homework = ?", to, from,
           homework);
}

void BookTables::addFrom(const BookTables& other) {
    copyRows(other.file_, "SELECT id, title, items, of_words, file FROM homework", file_,
             "INSERT OR IGNORE INTO homework VALUES (?, ?, ?, ?, ?)");
    copyRows(other.file_, "SELECT class, homework, time, replaced FROM set_for", file_,
             "INSERT OR IGNORE INTO set_for VALUES (?, ?, ?, ?)");
    copyRows(other.file_, "SELECT id, class, name, aliases FROM pupils", file_,
             "INSERT OR IGNORE INTO pupils VALUES (?, ?, ?, ?)");
    copyRows(other.file_, "SELECT homework, id FROM receipts WHERE pupil != 0", file_,
             "DELETE FROM receipts WHERE pupil = 0 AND homework = ? AND id = ?");
    copyRows(other.file_,
             "SELECT pupil, homework, id, name, received, solved, hinted, starts, characters FROM receipts",
             file_, "INSERT OR IGNORE INTO receipts VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)");
}

} // namespace guesswork::desktop
