#pragma once

#include "core/formats/records/rows.h"

#include <QDate>
#include <QStringList>

#include <tl/expected.hpp>

#include <cstdint>
#include <memory>
#include <vector>

namespace guesswork::desktop {

/// The bytes of copies of word lists and of homework files, by name.
using Copies = std::map<std::string, std::string>;

QString recordsPath();

/// The user's records, which every window shares. docs/programming/stored-files.md describes the file.
/// Each call opens the file anew, so no lock is held between calls and a file that was replaced is noticed.
/// Calls wait for the disk and for other windows: make them off the window's thread.
class Database {
public:
    struct Fault {
        enum class Kind { Damaged, Newer, Failed };
        Kind kind;
        QString reason;
    };
    template <typename T>
    using Result = tl::expected<T, Fault>;
    struct Changes {
        saving::RowsByOwner owners;
        std::int64_t revision = 0;
    };
    struct Contents {
        saving::RowsByOwner owners;
        Copies copies;
        std::shared_ptr<std::string> file = {}; ///< All its bytes, which the mark book is restored from.
    };
    struct DatedCopy {
        QString path;
        QDate date;
    };

    /// Touches nothing yet. The first write creates the file.
    explicit Database(QString path = recordsPath()) : path_(std::move(path)) {}

    /// All the rows of each owner that has changed since `revision`. A removed owner has no rows. Revision 0
    /// gives every owner, and so does one that this file has not reached.
    [[nodiscard]] Result<Changes> readSince(std::int64_t revision) const;
    [[nodiscard]] Result<std::optional<std::string>> copy(const std::string& name) const;

    /// In one transaction: stores the copies, applies each change through saving::merged(), and drops the
    /// copies that no row names any more.
    Result<void> write(const std::vector<saving::RowChange>& changes, const Copies& copies);
    /// For old saves, in one transaction: adds each owner that has never been here, and the player's rows
    /// that are lacking, with the copies that they name. Repeating it changes nothing.
    Result<void> addMissing(const saving::RowsByOwner& owners, const Copies& copies);

    /// What becomes of a copy that today has already.
    enum class IfKept { Leave, Renew };
    /// Checks the whole file and copies it. The oldest copies are deleted.
    Result<void> keepDatedCopy(QDate today, IfKept ifKept = IfKept::Leave);
    [[nodiscard]] std::optional<DatedCopy> lastGoodCopy() const;
    /// Every other file that holds records.
    [[nodiscard]] QStringList copiesAndDamagedFiles() const;
    /// Renames the file if it is damaged, so that the next write starts a new one. Returns where the damaged
    /// file is now, also if another window was quicker.
    std::optional<QString> setAside();

    /// The bytes of a file that holds the records as they are at one moment. Empty if there are none.
    [[nodiscard]] Result<std::string> snapshot() const;
    static Result<Contents> readSnapshot(std::string snapshot);
    struct AddedClasses {
        int count = 0;
        bool hasTwin = false; ///< One differed from the class that is here, and stands beside it.
    };
    /// Adds records through saving::restored(), so nothing here is lost.
    Result<AddedClasses> restore(const Contents& contents);
    /// Likewise, from a database file. A fault of that file is Failed, since the other kinds speak of this
    /// one.
    Result<void> restoreFrom(const QString& path);

private:
    /// The latest first.
    [[nodiscard]] std::vector<DatedCopy> datedCopies() const;
    [[nodiscard]] QString datedPath(const QString& date) const;

    QString path_;
};

} // namespace guesswork::desktop
