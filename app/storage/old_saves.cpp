#include "app/storage/old_saves.h"

#include "core/formats/records/owners.h"
#include "core/formats/saves/words_file.h"
#include "core/words/reading/reading.h"

#include <QDateTime>
#include <QDir>

namespace guesswork::desktop {
namespace {

QString copyPath(int slot, const QString& name) {
    return QStringLiteral("%1/%2-%3.words").arg(SaveSlot::folder(), QString::number(slot), name);
}

std::string oldCopy(int slot, const std::string& name) {
    const bool plain = std::ranges::all_of(name, [](char each) { return QChar::isLetterOrNumber(each); });
    return plain ? words::bytesOf(toPath(copyPath(slot, QString::fromStdString(name))), mostStoredListBytes)
                       .value_or("")
                 : "";
}

Copies copiesFor(const PlayState& state, const saving::RowsByOwner& records, int slot) {
    Copies copies;
    for (const auto& [owner, rows] : records) {
        for (const auto& [name, row] : rows) {
            if (std::string bytes = row.copy.empty() ? "" : oldCopy(slot, row.copy); !bytes.empty()) {
                copies[row.copy] = std::move(bytes);
            }
        }
    }
    std::vector<const ThreeBoards*> players{&state.freePlay};
    for (const auto& [id, lesson] : state.classes.lessons) {
        players.push_back(lesson.get());
    }
    for (const ThreeBoards* boards : players) { // Version 1 had other names for its copies.
        for (const words::OwnList& list : boards->openLists()) {
            if (!copies.contains(list.id.fingerprint)) {
                copies[list.id.fingerprint] = saving::toWordsFile(*list.words);
            }
        }
    }
    return copies;
}

void removeOldCopies(int slot) {
    const QDir folder(SaveSlot::folder());
    if (!folder.entryList({QStringLiteral("%1.json.damaged*").arg(slot)}).isEmpty()) {
        return; // The damaged file may name any of them.
    }
    for (const QFileInfo& file : folder.entryInfoList({QStringLiteral("%1-*.words").arg(slot)})) {
        QFile::remove(file.filePath());
    }
}

/// The next launch opens the slot that was played last, so a rewrite must not count as play.
Written rewrite(const QString& path, const std::string& bytes, const QDateTime& played) {
    return writeAtomically(path, bytes).map([&] {
        if (QFile file(path); file.open(QIODevice::Append)) {
            file.setFileTime(played, QFile::FileModificationTime);
        }
    });
}

bool migrate(const SaveSlot& slot, const std::string& bytes, Database& database,
             std::vector<LoadProblem>& problems) {
    const QDateTime played = QFileInfo(slot.path()).lastModified();
    const auto loaded = saving::readSaveFile(bytes, oldCopiesOf(slot));
    if (!loaded) {
        return false;
    }
    const saving::RowsByOwner records = saving::recordsIn(loaded->state);
    const bool hasRecords =
        std::ranges::any_of(records, [](const auto& each) { return !each.second.empty(); });
    if (hasRecords && !database.addMissing(records, copiesFor(loaded->state, records, slot.number()))) {
        return false;
    }
    if (loaded->hasDamage) {
        const auto aside = copyAside(slot.path());
        if (!aside) {
            return true;
        }
        problems.push_back({LoadProblem::Kind::Damaged, *aside});
    }
    if (loaded->listMissing) {
        problems.push_back({LoadProblem::Kind::ListMissing, {}});
    }
    if (rewrite(slot.path(), saving::toSaveFile(loaded->state), played)) {
        removeOldCopies(slot.number());
    }
    return true;
}

} // namespace

saving::ListLoader oldCopiesOf(const SaveSlot& slot) {
    return [number = slot.number()](const std::string& name) {
        return saving::readWordsFile(oldCopy(number, name));
    };
}

bool migrateOldSaves(Database& database, std::vector<LoadProblem>& problems) {
    bool movedAny = false;
    for (const int number : SaveSlot::inUse()) {
        SaveSlot slot(number);
        if (!saving::holdsRecords(slot.read().value_or("")) || !slot.lock()) {
            continue;
        }
        // Read again, since another window may have been quicker.
        if (const std::string bytes = slot.read().value_or(""); saving::holdsRecords(bytes)) {
            movedAny = migrate(slot, bytes, database, problems) || movedAny;
        }
    }
    return movedAny;
}

} // namespace guesswork::desktop
