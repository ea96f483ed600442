#include "app/storage/list_store.h"

#include "core/text/world_languages.h"
#include "core/words/kept_list.h"
#include "core/words/reading/reading.h"
#include "ui/widgets/strings.h"
#include "ui/words/list_text.h"

#include <QCollator>
#include <QCryptographicHash>
#include <QDateTime>
#include <QLockFile>
#include <QUuid>

namespace guesswork::desktop {
namespace {

Written renameFile(const QString& from, const QString& to) {
    QFile file(from);
    return file.rename(to) ? Written() : tl::unexpected(file.errorString());
}

QString stampOf(const QFileInfo& info) {
    return QStringLiteral("%1 %2").arg(info.lastModified().toMSecsSinceEpoch()).arg(info.size());
}

std::string keptFileOf(const words::RawList& list) {
    return words::toKeptFile(list.name, list.language, list.entries, list.images);
}

} // namespace

ListStore::ListStore() : folder_(dataPath(QStringLiteral("lists"))) {}

QString ListStore::pathOf(const QString& id) const {
    return QStringLiteral("%1/%2.list").arg(folder_, id);
}

QString ListStore::asidePathOf(const QString& id) const {
    return pathOf(id) + QStringLiteral(".deleted");
}

QList<ui::KeptListInfo> ListStore::lists() const {
    QList<ui::KeptListInfo> found;
    for (const QFileInfo& info : QDir(folder_).entryInfoList({QStringLiteral("*.list")}, QDir::Files)) {
        const QString stamp = stampOf(info); // Before reading, so that it is never newer than what is shown.
        QFile file(info.filePath());
        const auto head =
            words::readKeptFile(file.open(QIODevice::ReadOnly) ? file.readLine().toStdString() : "");
        const auto language = text::listLanguageOf(head ? head->language : "");
        // One that cannot be read is still listed, so that opening it can say what is wrong.
        found << ui::KeptListInfo{info.completeBaseName(), head ? ui::toQString(head->name) : info.fileName(),
                                  language ? ui::languageName(*language) : QString(), stamp};
    }
    QCollator collator(QLocale().language() == QLocale::C ? QLocale(QLocale::English) : QLocale());
    collator.setNumericMode(true); // "Week 9" before "Week 10".
    std::ranges::stable_sort(found, collator, &ui::KeptListInfo::name);
    return found;
}

words::ReadResult ListStore::load(const QString& id) const {
    return words::bytesOf(toPath(pathOf(id)), mostStoredListBytes).and_then(words::readKeptFile);
}

tl::expected<std::unique_ptr<QLockFile>, QString> ListStore::lock() const {
    constexpr std::chrono::seconds patience(3);
    auto file = std::make_unique<QLockFile>(folder_ + QStringLiteral("/lock"));
    file->setStaleLockTime(
        std::chrono::milliseconds(1)); // As for a slot: it is stale once its program has ended.
    // Where not even a lock can be written, the write that follows says why.
    if (!file->tryLock(patience) && file->error() == QLockFile::LockFailedError) {
        return tl::unexpected(tr("Another window is busy with the lists. Try again."));
    }
    return file;
}

tl::expected<QString, QString> ListStore::add(std::string_view name, std::string_view language,
                                              std::span<const words::Entry> entries,
                                              const words::Images& images) const {
    const std::string bytes = words::toKeptFile(name, language, entries, images);
    for (const ui::KeptListInfo& item : lists()) {
        if (item.name == ui::toQString(name) &&
            words::bytesOf(toPath(pathOf(item.id)), bytes.size()) == bytes) {
            return item.id;
        }
    }
    const QString id = QUuid::createUuid().toString(QUuid::Id128);
    return makeFolder(folder_).and_then([&] { return writeAtomically(pathOf(id), bytes); }).map([&id] {
        return QString(id);
    });
}

QString ListStore::nameForCopyOf(const QString& name) const {
    const QList<ui::KeptListInfo> taken = lists();
    for (int number = 2;; ++number) {
        QString numbered = QStringLiteral("%1 (%2)").arg(name, QString::number(number));
        if (std::ranges::find(taken, numbered, &ui::KeptListInfo::name) == taken.end()) {
            return numbered;
        }
    }
}

tl::expected<ListStore::Kept, QString> ListStore::replace(const QString& id, const words::RawList& opened,
                                                          const words::RawList& edited) const {
    const auto locked = lock();
    if (!locked) {
        return tl::unexpected(locked.error());
    }
    const std::string bytes = keptFileOf(edited);
    const auto now = load(id).map(keptFileOf);
    if (now == keptFileOf(opened) || now == bytes) {
        return writeAtomically(pathOf(id), bytes).map([&id] { return Kept{id}; });
    }
    // Under a new id even if the list has been deleted, since the window that did so may yet restore it.
    const QString name = ui::toQString(edited.name).simplified();
    const QString copyName = QFile::exists(pathOf(id)) ? nameForCopyOf(name) : QString();
    return add((copyName.isEmpty() ? name : copyName).toStdString(), edited.language, edited.entries,
               edited.images)
        .map([&copyName](const QString& added) { return Kept{added, copyName}; });
}

tl::expected<ListStore::Removal, QString> ListStore::remove(const QString& id, const QString& stamp) const {
    const auto locked = lock();
    if (!locked) {
        return tl::unexpected(locked.error());
    }
    const QFileInfo info(pathOf(id));
    if (!info.exists()) {
        return Removal::GoneAlready;
    }
    if (stampOf(info) != stamp) {
        return Removal::ChangedMeanwhile;
    }
    return renameFile(pathOf(id), asidePathOf(id)).map([] { return Removal::SetAside; });
}

Written ListStore::restore(const QString& id) const {
    return renameFile(asidePathOf(id), pathOf(id));
}

void ListStore::purge(const QString& id) const {
    QFile::remove(asidePathOf(id));
}

tl::expected<bool, QString> ListStore::addFile(const QString& id, const std::string& bytes) const {
    const auto write = [this](const QString& as, const std::string& file) {
        return makeFolder(folder_).and_then([&] { return writeAtomically(pathOf(as), file); }).map([] {
            return true;
        });
    };
    if (!QFile::exists(pathOf(id))) {
        return write(id, bytes);
    }
    // The same file always gets the same id, so a second restoring finds it.
    const QString otherId = QString::fromLatin1(
        QCryptographicHash::hash(QByteArray::fromStdString(bytes), QCryptographicHash::Md5).toHex());
    if (words::bytesOf(toPath(pathOf(id)), bytes.size()) == bytes || QFile::exists(pathOf(otherId))) {
        return false;
    }
    words::ReadResult list = words::readKeptFile(bytes);
    const QList<ui::KeptListInfo> taken = lists();
    if (!list || std::ranges::count(taken, ui::toQString(list->name), &ui::KeptListInfo::name) == 0) {
        return write(otherId, bytes);
    }
    list->name = nameForCopyOf(ui::toQString(list->name)).toStdString();
    return write(otherId, keptFileOf(*list));
}

} // namespace guesswork::desktop
