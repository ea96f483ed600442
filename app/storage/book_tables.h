#pragma once

#include "app/storage/record_tables.h"
#include "core/play/homework.h"
#include "core/records/mark_book.h"

namespace guesswork::desktop {

/// The mark book's tables within a transaction on the records, with all of their SQL. It throws as that does.
class BookTables {
public:
    using HomeworkId = markbook::HomeworkId;
    using Receipts = std::vector<markbook::KeptReceipt>;

    explicit BookTables(RecordTables& records) : file_(records.file()) {}

    /// A database has none until the first homework or pupil.
    [[nodiscard]] bool exist() const { return file_.tableExists("receipts"); }
    void create();

    [[nodiscard]] std::vector<markbook::Pupil> pupils() const;
    /// Homework that was replaced is left out until it has a receipt.
    [[nodiscard]] std::vector<markbook::Column> columnsOf(const ClassId& classId) const;
    [[nodiscard]] std::vector<ClassId> classesOf(HomeworkId homework) const;
    [[nodiscard]] std::vector<HomeworkId> homeworkOf(const ClassId& classId) const;
    /// None if it is not here, or cannot be read.
    [[nodiscard]] std::optional<homework::Homework> homework(HomeworkId id) const;
    [[nodiscard]] Receipts receiptsOf(markbook::PupilId pupil) const;
    [[nodiscard]] Receipts receiptsFor(HomeworkId homework) const;

    void apply(const markbook::Change& change);
    /// Homework that is here already keeps its place. If it comes as replaced, it also keeps its file.
    void set(const ClassId& classId, const homework::Homework& homework, std::int64_t time, bool isReplaced);
    /// Unless it is set for another class too, its file and all its receipts go with it.
    void unset(const ClassId& classId, HomeworkId homework);
    void moveHomework(HomeworkId homework, const ClassId& from, const ClassId& to);
    /// Adds the rows that are lacking here, and the pupils of receipts that are nobody's here.
    void addFrom(const BookTables& other);

private:
    [[nodiscard]] Receipts receiptsWhere(const char* column, std::int64_t value) const;

    SQLite::Database& file_;
};

} // namespace guesswork::desktop
