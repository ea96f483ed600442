#include "app/storage/game_store.h"

#include "app/storage/old_saves.h"
#include "app/storage/result_log.h"

#include <QFileInfo>

namespace guesswork::desktop {

GameStore::GameStore(WriteFile writeFile)
    : writeFile_(std::move(writeFile)), loading_(std::async(std::launch::async, [this] { return load(); })) {
    writer_.setMaxThreadCount(1);
    writer_.setExpiryTimeout(-1); // An expiring thread would wake an idle program.
}

GameStore::~GameStore() {
    loading_.wait();
    writer_.start([this] {
        if (keeper_.hasWritten()) {
            keeper_.keepDatedCopy(Database::IfKept::Renew);
        }
    });
    finishWriting();
}

PlayState GameStore::load() {
    std::ignore = makeFolder(SaveSlot::folder()); // If this fails, the first save says why.
    auto update = keeper_.read();                 // First, so that a damaged database is out of the way.
    if (migrateOldSaves(keeper_.database(), problems_)) {
        update = keeper_.read();
    }
    PlayState state = openSlot();
    if (update) {
        state.take(update->changes.news);
        PlayState stored;
        stored.take(update->changes.news);
        keeper_.noteTaken(*update, hasOwnRecords_ ? stored : state);
    }
    if (const std::vector<LoadProblem> ofRecords = keeper_.takeProblems(); !ofRecords.empty()) {
        // The copies of lists are among the records, so one notice says it all.
        std::erase_if(problems_,
                      [](const LoadProblem& each) { return each.kind == LoadProblem::Kind::ListMissing; });
        problems_.insert(problems_.begin(), ofRecords.begin(), ofRecords.end());
    }
    state.progress = loadProgress();
    return state;
}

PlayState GameStore::openSlot() {
    std::optional<PlayState> state;
    for (const int number : SaveSlot::inUse()) {
        if (!slot_.emplace(number).lock()) {
            skipsFirstSave_ = true;
            continue;
        }
        state = readSlot();
        if (state && !hasOwnRecords_) {
            return *state;
        }
        if (state) { // That file must stay as it is, so its games go on in another slot.
            break;
        }
    }
    for (int number = 1;; ++number) {
        if (!slot_.emplace(number).lock()) {
            skipsFirstSave_ = true; // The other window may not have saved yet.
        } else if (!QFileInfo::exists(slot_->path())) {
            return state.value_or(PlayState());
        }
    }
}

/// None if the slot must be left as it is.
std::optional<PlayState> GameStore::readSlot() {
    using enum LoadProblem::Kind;
    const auto leave = [this](LoadProblem::Kind why) {
        std::erase_if(problems_,
                      [](const LoadProblem& each) { return each.kind == Newer || each.kind == Unreadable; });
        problems_.push_back({why, slot_->path()});
        return std::nullopt;
    };
    const auto bytes = slot_->read();
    if (!bytes) {
        return leave(Unreadable);
    }
    hasOwnRecords_ = saving::holdsRecords(*bytes);
    const saving::ListLoader fromRecords = [this](const std::string& name) { return keeper_.list(name); };
    auto loaded = saving::readSaveFile(
        *bytes, hasOwnRecords_ ? oldCopiesOf(*slot_) : fromRecords,
        [this](std::uint32_t id, const std::string& pupil) { return keeper_.assignment(id, pupil); });
    if (!loaded && loaded.error() == saving::SaveFault::Newer) {
        return leave(Newer);
    }
    if (!loaded || (loaded->hasDamage && !hasOwnRecords_)) {
        const auto aside = setAside(slot_->path());
        if (!aside) {
            return leave(Unreadable);
        }
        problems_.push_back({Damaged, *aside});
        skipsFirstSave_ = false; // What could be read is now only in memory.
    }
    if (loaded && loaded->listMissing) {
        problems_.push_back({ListMissing, {}});
    }
    return loaded ? std::move(loaded->state) : PlayState();
}

void GameStore::settleIn() {
    // Each write makes a journal there and removes it. Another computer's writes show when the window is next
    // used.
    watcher_ = std::make_unique<QFileSystemWatcher>();
    if (const QString folder = QFileInfo(recordsPath()).path(); QFileInfo(folder).isDir()) {
        watcher_->addPath(folder);
    }
    connect(watcher_.get(), &QFileSystemWatcher::directoryChanged, this,
            [this] { writer_.start([this, serial = serial_] { readNews(serial); }); });
    writer_.start([this, serial = serial_] {
        keeper_.keepDatedCopy(Database::IfKept::Leave);
        readNews(serial);
    });
}

void GameStore::save(const PlayState& state) {
    const std::scoped_lock guard(mutex_);
    ++serial_;
    pending_.push_back(state);
    if (pending_.size() == 1) {
        writer_.start([this] { writePending(); });
    }
}

/// The records first, so that the games on disk always find the copies of their lists.
void GameStore::writePending() {
    std::unique_lock guard(mutex_);
    const std::vector<PlayState> states = std::exchange(pending_, {});
    const int serial = serial_;
    guard.unlock();
    // A second window that is only opened and closed must not become the one that was saved last.
    if (std::exchange(skipsFirstSave_, false)) {
        bytesOnDisk_ = saving::toSaveFile(states.front());
    }
    for (const PlayState& state : states) {
        keeper_.ledger().note(state);
    }
    writeRecords();
    if (const std::string bytes = saving::toSaveFile(states.back()); bytes != bytesOnDisk_) {
        const Written written =
            makeFolder(SaveSlot::folder()).and_then([&] { return writeFile_(slot_->path(), bytes); });
        gamesAreSaved_ = written.has_value();
        bytesOnDisk_ = written ? bytes : std::string();
        report(written);
    }
    readNews(serial);
}

void GameStore::writeRecords() {
    const Written recorded = keeper_.write();
    recordsAreSaved_ = recorded.has_value();
    report(recorded);
}

void GameStore::readNews(int serial) {
    const auto update = keeper_.read();
    for (const LoadProblem& problem : keeper_.takeProblems()) {
        if (problem.kind == LoadProblem::Kind::RecordsDamaged) { // They are now only in this window.
            writeRecords();
        }
        QMetaObject::invokeMethod(this, [this, problem] { Q_EMIT problemFound(problem); });
    }
    if (!update || update->changes.news.isEmpty()) {
        return;
    }
    QMetaObject::invokeMethod(this, [this, update, serial] {
        if (serial == serial_) { // Otherwise it would undo a later move. The write of that move reads again.
            offered_ = update;
            Q_EMIT recordsChanged(update->changes.news);
        }
    });
}

void GameStore::noteTaken(const PlayState& state) {
    writer_.start([this, update = offered_.value(), state] { keeper_.noteTaken(update, state); });
    offered_.reset();
    save(state);
}

void GameStore::refresh() {
    writer_.start([this, serial = serial_] {
        readNews(serial);
        QMetaObject::invokeMethod(this, [this, progress = loadProgress()] { Q_EMIT progressRead(progress); });
    });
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

GameStore::Unsaved GameStore::finishWriting() {
    writer_.waitForDone();
    return {!gamesAreSaved_, !recordsAreSaved_};
}

} // namespace guesswork::desktop
