#include "app/storage/restored_saves.h"

#include "core/words/reading/reading.h"

#include <QDateTime>
#include <QDir>
#include <QLockFile>

namespace guesswork::desktop {
namespace {

/// It gets its name last, so that it is never seen with a later date.
Written writeDated(const QString& path, std::string_view bytes, const QDateTime& date) {
    QFile file(path + QStringLiteral(".restoring"));
    return writeAtomically(file.fileName(), bytes).and_then([&] {
        const bool isDone = file.open(QIODevice::ReadWrite) &&
                            file.setFileTime(date, QFileDevice::FileModificationTime) && file.rename(path);
        return isDone ? Written() : tl::unexpected(file.errorString());
    });
}

Written addSave(const BackupFile& backup, int number, const std::string& bytes, const QDateTime& date) {
    const QDir folder(dataPath(QStringLiteral("games")));
    Written written = makeFolder(folder.path());
    for (int slot = 1; written; ++slot) {
        const QString name = QString::number(slot);
        QLockFile lock(folder.filePath(name + QStringLiteral(".lock")));
        lock.setStaleLockTime(0);
        // An open window may not have saved yet. Where no lock can be written, the next write says why.
        if ((!lock.tryLock() && lock.error() == QLockFile::LockFailedError) ||
            !folder.entryList({name + QStringLiteral(".json*"), name + QStringLiteral("-*")}).isEmpty()) {
            continue;
        }
        const QString copyPrefix = QStringLiteral("games/%1-").arg(number);
        for (const auto& [part, copy] : backup.parts) {
            if (written && part.startsWith(copyPrefix)) {
                written = writeAtomically(folder.filePath(name + u'-' + part.mid(copyPrefix.size())), copy);
            }
        }
        return written ? writeDated(folder.filePath(name + QStringLiteral(".json")), bytes, date) : written;
    }
    return written;
}

} // namespace

Written restoreSaves(const BackupFile& backup) {
    constexpr int secondsApart = 2; // FAT can tell no closer times apart.
    const QFileInfoList here = QDir(dataPath(QStringLiteral("games")))
                                   .entryInfoList({QStringLiteral("*.json")}, QDir::Files, QDir::Time);
    QDateTime date = here.isEmpty() ? QDateTime::currentDateTime() : here.back().lastModified();
    for (const int number : backup.saves) {
        const auto save = backup.parts.find(QStringLiteral("games/%1.json").arg(number));
        const auto isSame = [&save](const QFileInfo& file) {
            return words::bytesOf(toPath(file.filePath()), save->second.size()) == save->second;
        };
        if (save == backup.parts.end() || std::ranges::any_of(here, isSame)) {
            continue;
        }
        date = date.addSecs(-secondsApart);
        if (Written written = addSave(backup, number, save->second, date); !written) {
            return written;
        }
    }
    return {};
}

} // namespace guesswork::desktop
