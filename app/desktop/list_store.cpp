#include "app/desktop/list_store.h"

#include "core/text/language.h"
#include "core/words/kept_list.h"
#include "core/words/reading.h"
#include "ui/strings.h"

#include <QCollator>
#include <QStandardPaths>
#include <QUuid>

namespace guesswork::desktop {
namespace {

/// A list at the limit for files can grow by its tabs and by being written as UTF-8.
constexpr std::size_t mostKeptBytes = words::mostBytes * 4;

Written renameFile(const QString& from, const QString& to) {
    QFile file(from);
    return file.rename(to) ? Written() : tl::unexpected(file.errorString());
}

} // namespace

ListStore::ListStore()
    : folder_(QStandardPaths::writableLocation(QStandardPaths::AppDataLocation) + QStringLiteral("/lists")) {}

QString ListStore::pathOf(const QString& id) const {
    return QStringLiteral("%1/%2.list").arg(folder_, id);
}

QString ListStore::asidePathOf(const QString& id) const {
    return pathOf(id) + QStringLiteral(".deleted");
}

QList<ui::ShelfItem> ListStore::lists() const {
    QList<ui::ShelfItem> found;
    for (const QFileInfo& info : QDir(folder_).entryInfoList({QStringLiteral("*.list")}, QDir::Files)) {
        QFile file(info.filePath());
        const auto head =
            words::readKeptFile(file.open(QIODevice::ReadOnly) ? file.readLine().toStdString() : "");
        const auto language = text::languageOfLocale(head ? head->language : "");
        // One that cannot be read is still listed, so that opening it can say what is wrong.
        found << ui::ShelfItem{info.completeBaseName(), head ? ui::toQString(head->name) : info.fileName(),
                               language ? ui::toQString(text::language(*language).name) : QString()};
    }
    QCollator collator(QLocale().language() == QLocale::C ? QLocale(QLocale::English) : QLocale());
    collator.setNumericMode(true); // "Week 9" before "Week 10".
    std::ranges::stable_sort(found, collator, &ui::ShelfItem::name);
    return found;
}

words::ReadResult ListStore::load(const QString& id) const {
    return words::bytesOf(toPath(pathOf(id)), mostKeptBytes).and_then(words::readKeptFile);
}

tl::expected<QString, QString> ListStore::keep(QString id, std::string_view name, std::string_view language,
                                               std::span<const words::Entry> entries) const {
    const std::string bytes = words::toKeptFile(name, language, entries);
    if (id.isEmpty()) {
        for (const ui::ShelfItem& item : lists()) {
            if (item.name == ui::toQString(name) &&
                words::bytesOf(toPath(pathOf(item.id)), bytes.size()) == bytes) {
                return item.id;
            }
        }
        id = QUuid::createUuid().toString(QUuid::Id128);
    }
    QDir().mkpath(folder_); // If this fails, the write says why.
    return writeAtomically(pathOf(id), bytes).map([&id] { return id; });
}

Written ListStore::remove(const QString& id) const {
    return renameFile(pathOf(id), asidePathOf(id));
}

Written ListStore::restore(const QString& id) const {
    return renameFile(asidePathOf(id), pathOf(id));
}

void ListStore::purge(const QString& id) const {
    QFile::remove(asidePathOf(id));
}

} // namespace guesswork::desktop
