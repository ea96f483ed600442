#include "app/storage/save_slot.h"

#include "core/formats/saves/save_file.h"

#include <QDir>

namespace guesswork::desktop {

QString SaveSlot::folder() {
    return dataPath(QStringLiteral("games"));
}

std::vector<int> SaveSlot::inUse() {
    std::vector<int> numbers;
    for (const QFileInfo& file :
         QDir(folder()).entryInfoList({QStringLiteral("*.json")}, QDir::Files, QDir::Time)) {
        const int number = file.completeBaseName().toInt();
        if (number >= 1 && file.completeBaseName() == QString::number(number)) {
            numbers.push_back(number);
        }
    }
    return numbers;
}

SaveSlot::SaveSlot(int number)
    : number_(number), path_(QStringLiteral("%1/%2.json").arg(folder(), QString::number(number))) {}

bool SaveSlot::lock() {
    lock_ = std::make_unique<QLockFile>(QStringLiteral("%1/%2.lock").arg(folder(), QString::number(number_)));
    // Every lock may be tried for staleness: Qt removes one only if no living process holds the system's
    // lock on it. Going by the process id alone fails after a reboot, or in a home shared between machines.
    lock_->setStaleLockTime(std::chrono::milliseconds(1));
    // Where nothing can be written there is nothing to guard, and the games can still be read.
    return lock_->tryLock() || lock_->error() != QLockFile::LockFailedError ||
           !QFileInfo(folder()).isWritable();
}

std::optional<std::string> SaveSlot::read() const {
    QFile file(path_);
    if (!file.open(QIODevice::ReadOnly)) {
        return std::nullopt;
    }
    return file.read(std::min<qint64>(file.size(), saving::mostSaveBytes)).toStdString();
}

} // namespace guesswork::desktop
