#pragma once

#include "app/storage/database.h"

#include <SQLiteCpp/Database.h>
#include <SQLiteCpp/Transaction.h>

namespace guesswork::desktop {

/// One transaction on the tables of the records, with all of their SQL. It throws a SQLite::Exception or a
/// Database::Fault, which Database returns.
class RecordTables {
public:
    enum class Access { Read, Write };

    /// To be read, the file must exist. To be written, it is created with its tables if need be.
    RecordTables(const QString& path, Access access);
    /// To be read. `snapshot` must outlive it.
    explicit RecordTables(std::string& snapshot);

    /// Writes the whole file anew. Moving rows between pages can leave stale copies of them behind.
    static void rebuild(const QString& path);

    /// For the mark book's tables.
    [[nodiscard]] SQLite::Database& file() { return file_; }
    /// A file of no length has none until it is written to.
    [[nodiscard]] bool hasTables() const { return hasTables_; }
    void checkIntegrity();
    [[nodiscard]] std::string snapshot();

    [[nodiscard]] std::int64_t lastRevision();
    [[nodiscard]] saving::RowsByOwner ownersSince(std::int64_t revision);
    [[nodiscard]] bool hasEverHeld(const std::string& owner);
    [[nodiscard]] std::optional<saving::Row> row(const std::string& owner, const std::string& name);
    [[nodiscard]] std::optional<std::string> copy(const std::string& name);
    [[nodiscard]] Copies copies();

    /// None removes the row.
    void setRow(const std::string& owner, const std::string& name, const std::optional<saving::Row>& row);
    void setCopy(const std::string& name, const std::string& bytes);
    /// Also drops the copies that no row names. Without it, nothing is changed.
    void commit();

private:
    void checkFormat();
    void createTables();
    [[nodiscard]] std::int64_t fileSize();

    SQLite::Database file_;
    SQLite::Transaction transaction_;
    bool hasTables_ = false;
    std::int64_t revision_ = 0; ///< Of what this transaction changes.
};

} // namespace guesswork::desktop
