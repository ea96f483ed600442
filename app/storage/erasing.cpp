#include "app/storage/erasing.h"

#include "app/storage/book_tables.h"
#include "app/storage/files.h"
#include "app/storage/transactions.h"
#include "core/formats/records/owners.h"

#include <QDir>

namespace guesswork::desktop {
namespace {

/// What must go. An older copy may have a receipt that was nobody's yet, or the pupil under another ID.
struct Erasure {
    std::optional<ClassId> classId = {};
    std::set<markbook::PupilId> pupils = {};
    std::set<markbook::ReceiptId> receipts = {};
    std::set<std::string> owners = {};   ///< Of the class's lesson, and of homework that was done here.
    std::set<std::string> names = {};    ///< As they are written.
    std::set<std::string> nameKeys = {}; ///< But for those that a pupil who stays has too.

    [[nodiscard]] bool takes(const markbook::Pupil& pupil) const {
        return pupils.contains(pupil.id) || pupil.classId == classId;
    }
};

void addPupils(Erasure& erasure, const BookTables& tables) {
    std::set<std::string> staying;
    for (const markbook::Pupil& pupil : tables.pupils()) {
        std::set<std::string>& keys = erasure.takes(pupil) ? erasure.nameKeys : staying;
        keys.insert(homework::nameKey(pupil.name));
        keys.insert(pupil.aliases.begin(), pupil.aliases.end());
        if (!erasure.takes(pupil)) {
            continue;
        }
        erasure.pupils.insert(pupil.id);
        erasure.names.insert(pupil.name);
        for (const markbook::KeptReceipt& receipt : tables.receiptsOf(pupil.id)) {
            erasure.receipts.insert(receipt.id);
            erasure.names.insert(receipt.name);
            erasure.owners.insert(saving::ownerOf(receipt.homework, receipt.name));
        }
    }
    std::erase_if(erasure.nameKeys, [&staying](const std::string& key) { return staying.contains(key); });
}

void eraseFromBook(const Erasure& erasure, BookTables& tables) {
    if (erasure.classId) {
        for (const markbook::HomeworkId homework : tables.homeworkOf(*erasure.classId)) {
            tables.unset(*erasure.classId, homework);
        }
    }
    const auto isTheirs = [&erasure](const std::string& name) {
        return erasure.nameKeys.contains(homework::nameKey(name));
    };
    markbook::Change change;
    for (const markbook::Pupil& pupil : tables.pupils()) {
        const bool goes = erasure.takes(pupil) || isTheirs(pupil.name);
        if (goes) {
            change.pupils.emplace_back(pupil, std::nullopt);
        }
        for (const markbook::KeptReceipt& receipt : tables.receiptsOf(pupil.id)) {
            if (goes || erasure.receipts.contains(receipt.id)) {
                change.receipts.emplace_back(receipt, std::nullopt);
            }
        }
    }
    for (const markbook::KeptReceipt& receipt : tables.receiptsOf(markbook::nobody)) {
        if (erasure.receipts.contains(receipt.id) || isTheirs(receipt.name)) {
            change.receipts.emplace_back(receipt, std::nullopt);
        }
    }
    tables.apply(change);
}

Database::Result<void> eraseFrom(const QString& path, const Erasure& erasure) {
    if (QFileInfo(path).size() == 0) {
        return {};
    }
    const auto erase = [&erasure](RecordTables& records) {
        if (BookTables tables(records); tables.exist()) {
            eraseFromBook(erasure, tables);
        }
        for (const auto& [owner, rows] : records.ownersSince(0)) {
            for (const auto& [name, row] : erasure.owners.contains(owner) ? rows : saving::Rows()) {
                records.setRow(owner, name, std::nullopt);
            }
        }
    };
    return changeTables(path, erase).and_then([&path] {
        return catchingFaults<void>([&path] {
            RecordTables::rebuild(path);
            return Database::Result<void>();
        });
    });
}

/// A copy that is too damaged to be edited goes whole, if it holds anything of theirs.
Database::Result<void> eraseFromCopy(const QString& path, const Erasure& erasure) {
    Database::Result<void> erased = eraseFrom(path, erasure);
    if (erased || erased.error().kind == Database::Fault::Kind::Newer) {
        return erased;
    }
    QFile file(path);
    const QByteArray bytes = file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
    const auto isHeld = [&bytes](const std::string& text) { return bytes.contains(QByteArrayView(text)); };
    const bool isClean = file.isOpen() && std::ranges::none_of(erasure.names, isHeld) &&
                         (!erasure.classId || erasure.classId->empty() || !isHeld(*erasure.classId));
    if (isClean || file.remove()) {
        return {};
    }
    return tl::unexpected(
        Database::Fault{Database::Fault::Kind::Failed,
                        QDir::toNativeSeparators(path) + QStringLiteral(": ") + file.errorString()});
}

/// The database comes last, so that a pupil who is left in a copy by a crash is still there to be deleted.
Database::Result<void> eraseEverywhere(Erasure erasure) {
    const QString path = recordsPath();
    const auto known = readTables<bool>(path, [&erasure](RecordTables& records) {
        if (const BookTables tables(records); tables.exist()) {
            addPupils(erasure, tables);
        }
        return true;
    });
    if (!known) {
        return tl::unexpected(known.error());
    }
    for (const std::string& owner : erasure.owners) { // The first release kept a pupil's moves in a file.
        if (owner.starts_with(saving::workPrefix)) {
            const QString name = QString::fromStdString(owner.substr(saving::workPrefix.size()));
            QFile::remove(dataPath(QStringLiteral("homework/%1.txt").arg(name)));
        }
    }
    Database::Result<void> copies;
    for (const QString& copy : Database().copiesAndDamagedFiles()) {
        if (const auto erased = eraseFromCopy(copy, erasure); !erased) {
            copies = tl::unexpected(Database::Fault{Database::Fault::Kind::Failed, erased.error().reason});
        }
    }
    return eraseFrom(path, erasure).and_then([&copies] { return copies; });
}

} // namespace

Database::Result<void> erasePupil(markbook::PupilId pupil) {
    return eraseEverywhere({.pupils = {pupil}});
}

Database::Result<void> eraseClass(const ClassId& lesson, const ClassId& book) {
    return eraseEverywhere({.classId = book, .owners = {std::string(saving::classPrefix) + lesson}});
}

} // namespace guesswork::desktop
