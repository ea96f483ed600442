#include "app/storage/backup_file.h"

#include <QDir>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QRegularExpression>

#include <zip.h>

namespace guesswork::desktop {
namespace {

constexpr const char* manifestName = "guesswork-backup.json";
constexpr QStringView backupKey = u"guesswork-backup";
constexpr int backupVersion = 1;

using Zip = std::unique_ptr<zip_t, void (*)(zip_t*)>;
using ZipSource = std::unique_ptr<zip_source_t, void (*)(zip_source_t*)>;

/// Null if it is no zip file, or a broken one.
Zip openZip(const ZipSource& source, int flags) {
    Zip zip(source ? zip_open_from_source(source.get(), flags, nullptr) : nullptr, zip_discard);
    if (zip) {
        zip_source_keep(source.get()); // Both now own it.
    }
    return zip;
}

Zip openZip(const QString& path) {
    return openZip({zip_source_file_create(qUtf8Printable(path), 0, -1, nullptr), zip_source_free},
                   ZIP_RDONLY | ZIP_CHECKCONS);
}

std::optional<std::string> unpacked(const Zip& zip, const zip_stat_t& part) {
    std::string bytes(part.size, '\0');
    char beyond = 0;
    const std::unique_ptr<zip_file_t, int (*)(zip_file_t*)> file(zip_fopen_index(zip.get(), part.index, 0),
                                                                 zip_fclose);
    if (!file || zip_fread(file.get(), bytes.data(), bytes.size()) != std::ssize(bytes)) {
        return std::nullopt;
    }
    // Only a read at the end reports a wrong checksum, or finds that the size is a lie.
    return zip_fread(file.get(), &beyond, 1) == 0 ? std::optional(std::move(bytes)) : std::nullopt;
}

/// `bytes` must outlive the zip.
bool addPart(const Zip& zip, const char* name, const std::string& bytes) {
    constexpr zip_uint32_t privateFile = 0100600U << 16U; // For whoever unpacks it by hand.
    zip_source_t* source = zip_source_buffer(zip.get(), bytes.data(), bytes.size(), 0);
    const zip_int64_t index = zip_file_add(zip.get(), name, source, ZIP_FL_ENC_UTF_8);
    if (index < 0) {
        zip_source_free(source);
        return false;
    }
    return zip_file_set_external_attributes(zip.get(), index, 0, ZIP_OPSYS_UNIX, privateFile) == 0;
}

/// It is made in memory, since others could read libzip's own temporary file. None if memory runs out.
std::optional<std::string> packed(const std::string& manifest, const std::map<QString, std::string>& parts) {
    const ZipSource memory(zip_source_buffer_create(nullptr, 0, 0, nullptr), zip_source_free);
    Zip zip = openZip(memory, ZIP_TRUNCATE);
    const auto add = [&zip](const auto& part) {
        return addPart(zip, qUtf8Printable(part.first), part.second);
    };
    if (!zip || !addPart(zip, manifestName, manifest) || !std::ranges::all_of(parts, add) ||
        zip_close(zip.get()) != 0) {
        return std::nullopt;
    }
    std::ignore = zip.release(); // Closing has freed it.
    zip_stat_t whole;
    if (zip_source_stat(memory.get(), &whole) != 0 || zip_source_open(memory.get()) != 0) {
        return std::nullopt;
    }
    std::string bytes(whole.size, '\0');
    const bool isRead = zip_source_read(memory.get(), bytes.data(), bytes.size()) == std::ssize(bytes);
    return isRead ? std::optional(std::move(bytes)) : std::nullopt;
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
    const Zip zip = openZip(path);
    QFile file(path);
    return zip ? zip_name_locate(zip.get(), manifestName, 0) >= 0
               : file.open(QIODevice::ReadOnly) && startsAsBackup(file);
}

tl::expected<BackupFile, QString> BackupFile::read(const QString& path) {
    constexpr zip_uint64_t mostManifestBytes = 1U << 20U;
    const QString shown = QDir::toNativeSeparators(path);
    if (QFile file(path); !file.open(QIODevice::ReadOnly)) {
        return tl::unexpected(tr("%1 could not be read: %2").arg(shown, file.errorString()));
    }
    if (!isAt(path)) {
        return tl::unexpected(tr("%1 is not a Guesswork backup.").arg(shown));
    }
    const Zip zip = openZip(path);
    zip_stat_t part;
    if (!zip || zip_stat(zip.get(), manifestName, 0, &part) != 0 || part.size > mostManifestBytes) {
        return tl::unexpected(damaged(path));
    }
    const QJsonObject manifest =
        QJsonDocument::fromJson(QByteArray::fromStdString(unpacked(zip, part).value_or(""))).object();
    if (const int version = manifest[backupKey].toInt(); version != backupVersion) {
        return tl::unexpected(version > backupVersion ? newer(path) : damaged(path));
    }

    BackupFile backup;
    for (const QJsonArray saves = manifest[u"saves"].toArray(); const auto& number : saves) {
        backup.saves.push_back(number.toInt());
    }
    zip_uint64_t bytesLeft = mostBytes;
    for (zip_int64_t index = 0; index < zip_get_num_entries(zip.get(), 0); ++index) {
        if (zip_stat_index(zip.get(), index, 0, &part) != 0) {
            return tl::unexpected(damaged(path));
        }
        const QString name = QString::fromUtf8(part.name);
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
        auto bytes = unpacked(zip, part);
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
    const auto bytes = packed(QJsonDocument(manifest).toJson(QJsonDocument::Compact).toStdString(), parts);
    const Written written = bytes ? writePrivately(path, *bytes)
                                  : tl::unexpected(QString::fromStdString(
                                        std::make_error_code(std::errc::not_enough_memory).message()));
    return written.map_error([&path](const QString& reason) {
        return tr("%1 could not be written: %2").arg(QDir::toNativeSeparators(path), reason);
    });
}

} // namespace guesswork::desktop
