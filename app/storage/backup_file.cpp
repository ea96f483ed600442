#include "app/storage/backup_file.h"

#include "core/zip_file.h"

#include <QDir>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QRegularExpression>

namespace guesswork::desktop {
namespace {

constexpr const char* manifestName = "guesswork-backup.json";
constexpr QStringView backupKey = u"guesswork-backup";
constexpr int backupVersion = 1;

/// Null if it has none.
const ZipFile::Part* manifestOf(const ZipFile& zip) {
    const auto found = std::ranges::find(zip.parts(), manifestName, &ZipFile::Part::name);
    return found == zip.parts().end() ? nullptr : &*found;
}

/// The manifest is the first part, so even a file that was cut short has its name.
bool startsAsBackup(QFile& file) {
    constexpr int nameOffset = 30;
    return file.read(nameOffset).startsWith("PK") && file.read(qstrlen(manifestName)) == manifestName;
}

} // namespace

bool BackupFile::mayHold(const QString& name) {
    // No name may lead out of its folder, or be one of Windows's devices.
    static const QRegularExpression allowed(QRegularExpression::anchoredPattern(
        QStringLiteral(R"(settings\.ini|records\.sqlite|(results|progress)\.jsonl)"
                       R"(|games/[1-9][0-9]{0,8}(\.json|-[0-9A-Za-z]+\.words))"
                       R"(|(lists/(?=.+\.list$)|homework/(?=.+\.txt$)|dict/|hunspell/))"
                       R"((?!\.|(?i:con|prn|aux|nul|com\d|lpt\d) *(\.|$))[^/\\:*?"<>|\x00-\x1F]+)")));
    return allowed.match(name).hasMatch();
}

QString BackupFile::damaged(const QString& path) {
    return tr("%1 is damaged, so nothing was restored.").arg(QDir::toNativeSeparators(path));
}

QString BackupFile::newer(const QString& path) {
    return tr("%1 needs a newer Guesswork, so nothing was restored.").arg(QDir::toNativeSeparators(path));
}

QString BackupFile::tooLarge() {
    return tr("A backup can hold at most %1 MiB.").arg(mostBytes >> 20);
}

bool BackupFile::isAt(const QString& path) {
    if (!QFileInfo(path).isFile()) {
        return false;
    }
    const auto zip = ZipFile::at(toPath(path));
    QFile file(path);
    return zip ? manifestOf(*zip) != nullptr : file.open(QIODevice::ReadOnly) && startsAsBackup(file);
}

tl::expected<BackupFile, QString> BackupFile::read(const QString& path) {
    constexpr std::uint64_t mostManifestBytes = 1U << 20U;
    const QString shown = QDir::toNativeSeparators(path);
    if (QFile file(path); !file.open(QIODevice::ReadOnly)) {
        return tl::unexpected(tr("%1 could not be read: %2").arg(shown, file.errorString()));
    }
    if (!isAt(path)) {
        return tl::unexpected(tr("%1 is not a Guesswork backup.").arg(shown));
    }
    const auto zip = ZipFile::at(toPath(path));
    const ZipFile::Part* first = zip ? manifestOf(*zip) : nullptr;
    if (first == nullptr || first->size > mostManifestBytes) {
        return tl::unexpected(damaged(path));
    }
    const QJsonObject manifest =
        QJsonDocument::fromJson(QByteArray::fromStdString(zip->unpacked(*first).value_or(""))).object();
    if (const int version = manifest[backupKey].toInt(); version != backupVersion) {
        return tl::unexpected(version > backupVersion ? newer(path) : damaged(path));
    }

    BackupFile backup;
    for (const QJsonArray saves = manifest[u"saves"].toArray(); const auto& number : saves) {
        backup.saves.push_back(number.toInt());
    }
    std::uint64_t bytesLeft = mostBytes;
    for (const ZipFile::Part& part : zip->parts()) {
        const QString name = QString::fromStdString(part.name);
        if (name == QLatin1String(manifestName) || name.endsWith(u'/')) { // Other zip programs list folders.
            continue;
        }
        if (!mayHold(name)) {
            return tl::unexpected(
                tr("%1 holds a file that belongs in no backup, so nothing was restored.").arg(shown));
        }
        if (part.size > bytesLeft) {
            return tl::unexpected(tooLarge());
        }
        bytesLeft -= part.size;
        auto bytes = zip->unpacked(part);
        if (!bytes) {
            return tl::unexpected(damaged(path));
        }
        backup.parts[name] = std::move(*bytes);
    }
    return backup;
}

Written BackupFile::write(const QString& path) const {
    QJsonArray numbers;
    std::ranges::for_each(saves, [&numbers](int number) { numbers << number; });
    const QJsonObject manifest{{backupKey.toString(), backupVersion}, {QStringLiteral("saves"), numbers}};
    const std::string json = QJsonDocument(manifest).toJson(QJsonDocument::Compact).toStdString();
    std::vector<std::pair<std::string, std::string_view>> all{{manifestName, json}};
    for (const auto& [name, bytes] : parts) {
        all.emplace_back(name.toStdString(), bytes);
    }
    const auto bytes = zipped(all);
    const Written written = bytes ? writePrivately(path, *bytes)
                                  : tl::unexpected(QString::fromStdString(
                                        std::make_error_code(std::errc::not_enough_memory).message()));
    return written.map_error([&path](const QString& reason) {
        return tr("%1 could not be written: %2").arg(QDir::toNativeSeparators(path), reason);
    });
}

} // namespace guesswork::desktop
