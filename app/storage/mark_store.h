#pragma once

#include "app/storage/database.h"
#include "core/formats/homework/receipt.h"
#include "core/play/page_view.h"
#include "core/records/hard_words.h"
#include "core/records/mark_book.h"

#include <QCoreApplication>

#include <functional>

namespace guesswork::desktop {

class RecordTables;

/// Homework for no class has one book, however many lessons without a class there are.
inline ClassId bookIdOf(const ClassEntry& entry) {
    return entry.name.empty() ? ClassId() : entry.id;
}

/// The mark book in the database. Each call is one transaction that starts from what is stored, so two
/// windows cannot undo each other's work. Calls wait for the disk: make them off the window's thread.
class MarkStore {
    Q_DECLARE_TR_FUNCTIONS(MarkStore)
public:
    template <typename T>
    using Result = Database::Result<T>;
    using HomeworkId = markbook::HomeworkId;
    using Edit = std::function<void(markbook::Filing&)>;

    /// What became of some receipts.
    struct Intake {
        int marked = 0;
        int known = 0;                         ///< They were in the book already.
        int strays = 0;                        ///< They wait for their homework.
        std::vector<std::string> refused = {}; ///< The names on those with moves that the rules refuse.
        std::set<ClassId> classes = {};        ///< Whose books they are in.
    };

    explicit MarkStore(QString path = recordsPath()) : path_(std::move(path)) {}

    [[nodiscard]] Result<markbook::Book> open(const ClassId& classId) const;
    /// None if that homework has gone from the class's book.
    [[nodiscard]] Result<std::optional<markbook::Results>> results(const ClassId& classId,
                                                                   HomeworkId homework) const;
    /// Of the last ten sets of words that the pupil has handed in, the latest first.
    [[nodiscard]] Result<std::vector<markbook::Results>> resultsOf(const ClassId& classId,
                                                                   markbook::PupilId pupil) const;

    /// Puts the first homework into the class's book. The others are what its file held before: they can
    /// still be marked, but are out of sight until they have a receipt.
    Result<Intake> remember(const ClassId& classId, std::span<const homework::Homework> homework);
    /// The receipts must have no fault.
    Result<Intake> take(std::span<const homework::Receipt> receipts);
    /// `how` sees the receipts of `homework`, and all that wait. It is not run for a class that was removed.
    Result<markbook::Change> edit(const ClassId& classId, std::optional<HomeworkId> homework,
                                  const Edit& how);
    /// False if some of it had been changed again, and was left.
    Result<bool> takeBack(const markbook::Change& change);

    Result<void> removeHomework(const ClassId& classId, HomeworkId homework);
    /// Its receipts look for their pupils anew.
    Result<void> moveHomework(HomeworkId homework, const ClassId& from, const ClassId& to);
    /// The book for no class becomes that of a class.
    Result<void> adopt(const ClassId& classId);

    /// Adds what a copy of the database holds, and loses nothing. It throws as the tables do.
    static void restore(RecordTables& records, RecordTables& copy);

private:
    QString path_;
};

} // namespace guesswork::desktop
