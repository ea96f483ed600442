#include "app/storage/game_store.h"

#include "app/storage/result_log.h"
#include "core/formats/saves/words_file.h"
#include "core/words/reading/reading.h"

namespace guesswork::desktop {

GameStore::GameStore(WriteFile writeFile)
    : writeFile_(std::move(writeFile)), folder_(dataPath(QStringLiteral("games"))),
      loading_(std::async(std::launch::async, [this] {
          PlayState state = load();
          state.progress = loadProgress();
          return state;
      })) {
    writer_.setMaxThreadCount(1);
    writer_.setExpiryTimeout(-1); // An expiring thread would wake an idle program.
}

QString GameStore::gamesPath() const {
    return folder_.filePath(QStringLiteral("%1.json").arg(slot_));
}

QString GameStore::listPath(const std::string& name) const {
    return folder_.filePath(
        QStringLiteral("%1-%2.words").arg(QString::number(slot_), QString::fromStdString(name)));
}

bool GameStore::lock(int slot) {
    slot_ = slot;
    lock_ = std::make_unique<QLockFile>(folder_.filePath(QStringLiteral("%1.lock").arg(slot)));
    // Every lock may be tried for staleness: Qt removes one only if no living process holds the system's
    // lock on it. Going by the process id alone fails after a reboot, or in a home shared between machines.
    lock_->setStaleLockTime(std::chrono::milliseconds(1));
    // Where nothing can be written there is nothing to guard, and the games can still be read.
    return lock_->tryLock() || lock_->error() != QLockFile::LockFailedError ||
           !QFileInfo(folder_.path()).isWritable();
}

PlayState GameStore::load() {
    std::ignore = makeFolder(folder_.path()); // If this fails, the first save says why.
    for (const QFileInfo& file : folder_.entryInfoList({QStringLiteral("*.json")}, QDir::Files, QDir::Time)) {
        const int slot = file.completeBaseName().toInt();
        if (slot < 1 || file.completeBaseName() != QString::number(slot)) {
            continue;
        }
        if (!lock(slot)) {
            skipsFirstSave_ = true;
        } else if (auto state = readSlot()) {
            return std::move(*state);
        }
    }
    for (int slot = 1; !lock(slot) || QFileInfo::exists(gamesPath()); ++slot) {
        skipsFirstSave_ = skipsFirstSave_ || !lock_->isLocked(); // The other window may not have saved yet.
    }
    return {};
}

/// None if the slot must be left as it is.
std::optional<PlayState> GameStore::readSlot() {
    using enum LoadProblem::Kind;
    const auto leave = [this](LoadProblem::Kind why) {
        problems_ = {{why, gamesPath()}};
        return std::nullopt;
    };
    QFile file(gamesPath());
    if (!file.open(QIODevice::ReadOnly)) {
        return leave(Unreadable);
    }
    std::map<std::string, text::Alphabet> copies;
    QString missingCopy;
    auto loaded =
        saving::readSaveFile(file.read(std::min<qint64>(file.size(), saving::mostSaveBytes)).toStdString(),
                             [&](const std::string& name) {
                                 auto list = loadList(name);
                                 if (list) {
                                     copies[name] = list->alphabet;
                                 } else if (missingCopy.isEmpty()) {
                                     missingCopy = listPath(name);
                                 }
                                 return list;
                             });
    file.close();
    if (!loaded && loaded.error() == saving::SaveFault::Newer) {
        return leave(Newer);
    }
    if (!loaded || loaded->hasDamage) {
        const auto aside = setAside(gamesPath());
        if (!aside) {
            return leave(Unreadable);
        }
        problems_.push_back({Damaged, *aside});
        skipsFirstSave_ = false; // What could be read is now only in memory.
    }
    if (loaded && loaded->listMissing) {
        problems_.push_back({ListMissing, missingCopy});
    }
    copiesOnDisk_ = copies;
    return loaded ? std::move(loaded->state) : PlayState();
}

words::ListPointer GameStore::loadList(const std::string& name) const {
    const bool plain = std::ranges::all_of(name, [](char each) { return QChar::isLetterOrNumber(each); });
    return saving::readWordsFile(
        plain ? words::bytesOf(toPath(listPath(name)), mostStoredListBytes).value_or("") : "");
}

void GameStore::save(const PlayState& state) {
    // A second window that is only opened and closed must not become the one that was saved last.
    if (std::exchange(skipsFirstSave_, false)) {
        bytesOnDisk_ = saving::toSaveFile(state);
    }
    Lists lists = saving::listsNamedBy(state);
    const std::scoped_lock guard(mutex_);
    for (auto& [name, list] : lists) { // A list may be closed again before the disk has got to its copy.
        if (!list && lists_.contains(name)) {
            list = lists_[name];
        }
    }
    lists_ = std::move(lists);
    if (!std::exchange(pending_, state)) {
        writer_.start([this] { writePending(); });
    }
}

void GameStore::writePending() {
    std::unique_lock guard(mutex_);
    const PlayState state = *std::exchange(pending_, std::nullopt);
    const Lists lists = lists_;
    guard.unlock();

    const std::string bytes = saving::toSaveFile(state);
    if (bytes != bytesOnDisk_) {
        const Written written = write(bytes, lists);
        lastSaveWorked_ = written.has_value();
        bytesOnDisk_ = written ? bytes : std::string();
        report(written);
    }
}

/// New copies first and old ones last, so that the games on disk always find theirs.
Written GameStore::write(const std::string& bytes, const Lists& lists) {
    Written written = makeFolder(folder_.path());
    for (const auto& [name, list] : lists) {
        // The same words may have had other keys in an earlier release.
        if (written && list && (!copiesOnDisk_.contains(name) || copiesOnDisk_[name] != list->alphabet)) {
            written = writeFile_(listPath(name), saving::toWordsFile(*list));
            if (written) {
                copiesOnDisk_[name] = list->alphabet;
            }
        }
    }
    return written.and_then([&] { return writeFile_(gamesPath(), bytes); }).map([&] {
        removeListsBut(lists);
    });
}

void GameStore::removeListsBut(const Lists& lists) {
    const QDir folder(folder_.path()); // A QDir caches its listing.
    if (!folder.entryList({QStringLiteral("%1.json.damaged*").arg(slot_)}).isEmpty()) {
        return; // The damaged file may name any of them.
    }
    for (const QFileInfo& file : folder.entryInfoList({QStringLiteral("%1-*.words").arg(slot_)})) {
        if (const std::string name = file.completeBaseName().section(u'-', 1).toStdString();
            !lists.contains(name)) {
            QFile::remove(file.filePath());
            copiesOnDisk_.erase(name);
        }
    }
}

void GameStore::log(const LogEntry& entry) {
    writer_.start([this, entry] { report(appendToLog(entry)); });
}

void GameStore::log(const Achievement& achievement) {
    writer_.start([this, achievement] { report(appendToProgress(achievement)); });
}

void GameStore::report(const Written& written) {
    if (!written) {
        QMetaObject::invokeMethod(this, [this, reason = written.error()] { Q_EMIT failed(reason); });
    }
}

bool GameStore::finishWriting() {
    writer_.waitForDone();
    return lastSaveWorked_;
}

} // namespace guesswork::desktop
