#include "app/storage/game_store.h"

#include "app/storage/result_log.h"
#include "core/formats/saves/words_file.h"
#include "core/words/reading.h"

#include <QUuid>

namespace guesswork::desktop {
namespace {

using Kind = GameStore::Trouble::Kind;

} // namespace

GameStore::GameStore()
    : folder_(dataPath(QStringLiteral("games"))),
      opening_(std::async(std::launch::async, &GameStore::open, this)) {
    writer_.setMaxThreadCount(1);
    writer_.setExpiryTimeout(-1); // An expiring thread would wake an idle program.
}

GameStore::~GameStore() {
    finishWriting();
}

void GameStore::finishWriting() {
    writer_.waitForDone();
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

std::optional<saving::SavedGames> GameStore::open() {
    QDir().mkpath(folder_.path()); // If this fails, the first write says why.
    for (const QFileInfo& file : folder_.entryInfoList({QStringLiteral("*.json")}, QDir::Files, QDir::Time)) {
        const int slot = file.completeBaseName().toInt();
        if (slot < 1 || file.completeBaseName() != QString::number(slot)) {
            continue;
        }
        if (!lock(slot)) {
            waitsForAMove_ = true;
            continue;
        }
        auto games = read();
        if (games) {
            removeStrayLists();
            return std::move(*games);
        }
        const auto aside = games.error() == Kind::SetAside ? setAside(gamesPath()) : std::nullopt;
        trouble_ = {games.error() == Kind::SetAside && !aside ? Kind::Unreadable : games.error(),
                    aside.value_or(gamesPath())};
        listsOnDisk_ = lists_ = {};
        if (aside) {
            return std::nullopt;
        }
    }
    for (int slot = 1; !lock(slot) || QFileInfo::exists(gamesPath()); ++slot) {
    }
    return std::nullopt;
}

tl::expected<saving::SavedGames, Kind> GameStore::read() {
    QFile file(gamesPath());
    if (!file.open(QIODevice::ReadOnly)) {
        return tl::unexpected(Kind::Unreadable);
    }
    const auto listNamed = [this](const std::string& name) -> saving::ListPointer {
        if (const auto known = std::ranges::find(lists_, name, &Lists::value_type::second);
            known != lists_.end()) {
            return known->first;
        }
        const bool plain = std::ranges::all_of(name, [](char each) { return QChar::isLetterOrNumber(each); });
        const std::string bytes =
            plain ? words::bytesOf(toPath(listPath(name)), mostStoredListBytes).value_or("") : "";
        const auto list = saving::readWordsFile(bytes);
        listsOnDisk_[list] = lists_[list] = name;
        return list;
    };
    return saving::readSaveFile(file.read(saving::mostSaveBytes).toStdString(), listNamed)
        .map_error([](saving::SaveFault fault) {
            return fault == saving::SaveFault::Newer ? Kind::Newer : Kind::SetAside;
        });
}

/// A kill can leave a list that no game names. One that a damaged file may name stays.
void GameStore::removeStrayLists() const {
    if (!folder_.entryList({QStringLiteral("%1.json.damaged*").arg(slot_)}).isEmpty()) {
        return;
    }
    for (const QFileInfo& file : folder_.entryInfoList({QStringLiteral("%1-*.words").arg(slot_)})) {
        if (std::ranges::none_of(
                lists_, [&](const auto& list) { return listPath(list.second) == file.filePath(); })) {
            QFile::remove(file.filePath());
        }
    }
}

void GameStore::save(const saving::SavedGames& games) {
    Lists named;
    std::string bytes = saving::toSaveFile(games, [&](const saving::ListPointer& list) {
        const auto [known, isNew] = lists_.try_emplace(list);
        if (isNew) {
            known->second = QUuid::createUuid().toString(QUuid::Id128).toStdString();
        }
        return named[list] = known->second;
    });
    lists_ = named;
    // A second window that is only opened and closed must not become the one that was saved last.
    if (std::exchange(lastBytes_, bytes) == bytes || std::exchange(waitsForAMove_, false)) {
        return;
    }
    idle_.acquire();
    writer_.start([this, bytes = std::move(bytes), lists = std::move(named)] {
        const Written written = write(bytes, lists);
        lastWriteWorked_ = written.has_value();
        report(written);
        idle_.release();
    });
}

/// New lists first and old ones last, so that the games on disk always find theirs.
Written GameStore::write(const std::string& bytes, const Lists& lists) {
    QDir().mkpath(folder_.path());
    for (const auto& [list, name] : lists) {
        if (!listsOnDisk_.contains(list)) {
            if (Written written = writeAtomically(listPath(name), saving::toWordsFile(*list)); !written) {
                return written;
            }
            listsOnDisk_[list] = name;
        }
    }
    return writeAtomically(gamesPath(), bytes).map([&] {
        for (const auto& [list, name] : std::exchange(listsOnDisk_, lists)) {
            if (!lists.contains(list)) {
                QFile::remove(listPath(name));
            }
        }
    });
}

void GameStore::record(const GameResult& result) {
    writer_.start([this, result] { report(appendResult(result)); });
}

void GameStore::report(const Written& written) {
    if (!written) {
        QMetaObject::invokeMethod(this, [this, reason = written.error()] { Q_EMIT failed(reason); });
    }
}

bool GameStore::isUpToDate() {
    finishWriting();
    return lastWriteWorked_;
}

} // namespace guesswork::desktop
