#include "app/storage/database.h"

#include "app/storage/files.h"
#include "app/storage/mark_store.h"
#include "app/storage/transactions.h"

#include <QDir>

namespace guesswork::desktop {
namespace {

/// A copy that is here already stays as it is.
void addRowWithCopy(RecordTables& tables, const std::string& owner, const std::string& name,
                    const saving::Row& row, const Copies& copies) {
    tables.setRow(owner, name, row);
    if (copies.contains(row.copy) && !tables.copy(row.copy)) {
        tables.setCopy(row.copy, copies.at(row.copy));
    }
}

} // namespace

QString recordsPath() {
    return dataPath(QStringLiteral("records.sqlite"));
}

Database::Result<Database::Changes> Database::readSince(std::int64_t revision) const {
    return readTables<Changes>(path_, [revision](RecordTables& tables) {
        const std::int64_t last = tables.lastRevision();
        return Changes{tables.ownersSince(revision > last ? 0 : revision), last};
    });
}

Database::Result<std::optional<std::string>> Database::copy(const std::string& name) const {
    return readTables<std::optional<std::string>>(
        path_, [&name](RecordTables& tables) { return tables.copy(name); });
}

Database::Result<void> Database::write(const std::vector<saving::RowChange>& changes, const Copies& copies) {
    if (changes.empty() && copies.empty()) {
        return {};
    }
    return changeTables(path_, [&](RecordTables& tables) {
        for (const auto& [name, bytes] : copies) {
            tables.setCopy(name, bytes);
        }
        for (const saving::RowChange& change : changes) {
            tables.setRow(change.owner, change.name,
                          saving::merged(change, tables.row(change.owner, change.name)));
        }
    });
}

Database::Result<void> Database::addMissing(const saving::RowsByOwner& owners, const Copies& copies) {
    if (owners.empty()) {
        return {};
    }
    return changeTables(path_, [&](RecordTables& tables) {
        for (const auto& [owner, rows] : owners) {
            if (owner != saving::playerOwner && tables.hasEverHeld(owner)) {
                continue;
            }
            for (const auto& [name, row] : rows) {
                if (!tables.row(owner, name)) {
                    addRowWithCopy(tables, owner, name, row, copies);
                }
            }
        }
    });
}

QString Database::datedPath(const QString& date) const {
    const QFileInfo file(path_);
    return file.dir().filePath(QStringLiteral("%1-%2.sqlite").arg(file.completeBaseName(), date));
}

std::vector<Database::DatedCopy> Database::datedCopies() const {
    const QFileInfo pattern(datedPath(QStringLiteral("*")));
    std::vector<DatedCopy> copies;
    for (const QFileInfo& file :
         pattern.dir().entryInfoList({pattern.fileName()}, QDir::Files, QDir::Name | QDir::Reversed)) {
        const QDate date = QDate::fromString(file.completeBaseName().right(10), Qt::ISODate);
        if (date.isValid() && file.filePath() == datedPath(date.toString(Qt::ISODate))) {
            copies.push_back({file.filePath(), date});
        }
    }
    return copies;
}

Database::Result<void> Database::keepDatedCopy(QDate today, IfKept ifKept) {
    constexpr std::size_t mostCopies = 5;
    const QString path = datedPath(today.toString(Qt::ISODate));
    if (ifKept == IfKept::Leave && QFileInfo(path).size() > 0) {
        return {};
    }
    return snapshot().and_then([&](const std::string& bytes) -> Result<void> {
        if (bytes.empty()) {
            return {};
        }
        if (const Written written = writePrivately(path, bytes); !written) {
            return tl::unexpected(Fault{Fault::Kind::Failed, written.error()});
        }
        std::vector<DatedCopy> others = datedCopies(); // Some may be later, if a clock was wrong.
        std::erase_if(others, [today](const DatedCopy& each) { return each.date == today; });
        for (; others.size() >= mostCopies; others.pop_back()) {
            QFile::remove(others.back().path);
        }
        return {};
    });
}

std::optional<Database::DatedCopy> Database::lastGoodCopy() const {
    for (const DatedCopy& dated : datedCopies()) {
        if (!Database(dated.path).snapshot().value_or("").empty()) {
            return dated;
        }
    }
    return std::nullopt;
}

QStringList Database::copiesAndDamagedFiles() const {
    QStringList paths;
    for (const DatedCopy& dated : datedCopies()) {
        paths << dated.path;
    }
    const QFileInfo file(path_);
    for (const QString& name :
         file.dir().entryList({file.fileName() + QStringLiteral(".damaged-*")}, QDir::Files, QDir::Name)) {
        paths << file.dir().filePath(name);
    }
    return paths;
}

std::optional<QString> Database::setAside() {
    const Result<std::string> whole = snapshot();
    if (whole) { // Another window has set it aside, and may have begun a new one.
        std::optional<QString> last;
        for (int number = 1; QFileInfo::exists(damagedPath(path_, number)); ++number) {
            last = damagedPath(path_, number);
        }
        return last;
    }
    if (whole.error().kind != Fault::Kind::Damaged) {
        return std::nullopt;
    }
    const QString journal = QStringLiteral("-journal");
    const bool hasJournal = QFileInfo::exists(path_ + journal); // A moment later, one may be the new file's.
    std::optional<QString> aside = desktop::setAside(path_);
    if (aside && hasJournal) {
        QFile::rename(path_ + journal, *aside + journal);
    }
    return aside;
}

Database::Result<std::string> Database::snapshot() const {
    return readTables<std::string>(path_, [](RecordTables& tables) {
        tables.checkIntegrity();
        return tables.snapshot();
    });
}

Database::Result<Database::Contents> Database::readSnapshot(std::string snapshot) {
    return catchingFaults<Contents>([&snapshot] {
        if (snapshot.empty()) {
            return Contents();
        }
        const auto file = std::make_shared<std::string>(std::move(snapshot));
        RecordTables tables(*file);
        tables.checkIntegrity();
        return Contents{tables.ownersSince(0), tables.copies(), file};
    });
}

Database::Result<Database::AddedClasses> Database::restore(const Contents& contents) {
    if (contents.owners.empty() && !contents.file) {
        return AddedClasses();
    }
    AddedClasses classes;
    const auto add = [&](RecordTables& tables) {
        saving::RowsByOwner present = tables.ownersSince(0);
        for (const auto& [owner, rows] : saving::restored(present, contents.owners)) {
            for (const auto& [name, row] : present[owner]) { // A removed class may have left some behind.
                tables.setRow(owner, name, std::nullopt);
            }
            classes.count += owner.starts_with(saving::classPrefix) ? 1 : 0;
            classes.hasTwin = classes.hasTwin || !contents.owners.contains(owner);
            for (const auto& [name, row] : rows) {
                tables.setRow(owner, name, row);
            }
        }
        // A row that is here already may have lost its copy. The commit drops those that no row names.
        for (const auto& [name, bytes] : contents.copies) {
            if (!tables.copy(name)) {
                tables.setCopy(name, bytes);
            }
        }
        if (contents.file) {
            RecordTables copy(*contents.file);
            MarkStore::restore(tables, copy);
        }
    };
    return changeTables(path_, add).map([&classes] { return classes; });
}

Database::Result<void> Database::restoreFrom(const QString& path) {
    if (QFile file(path); !file.exists() && !file.open(QIODevice::ReadOnly)) {
        return tl::unexpected(Fault{Fault::Kind::Failed, file.errorString()});
    }
    const Result<Contents> contents = Database(path).snapshot().and_then(readSnapshot);
    if (!contents) {
        return tl::unexpected(Fault{Fault::Kind::Failed, contents.error().reason});
    }
    return restore(*contents).map([](const AddedClasses&) {});
}

} // namespace guesswork::desktop
