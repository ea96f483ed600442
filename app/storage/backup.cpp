#include "app/storage/backup.h"

#include "app/storage/backup_file.h"
#include "app/storage/database.h"
#include "app/storage/list_store.h"
#include "app/storage/restored_saves.h"
#include "app/storage/result_log.h"
#include "app/storage/settings.h"

#include <QTemporaryFile>

namespace guesswork::desktop {
namespace {

constexpr QStringView settingsPart = u"settings.ini";
constexpr QStringView recordsPart = u"records.sqlite";
constexpr QStringView resultsPart = u"results.jsonl";
constexpr QStringView progressPart = u"progress.jsonl";

struct BackupText {
    Q_DECLARE_TR_FUNCTIONS(BackupText)
public:
    static QString unread(const QString& path, const QString& reason) {
        return tr("No backup was made, since %1 could not be read: %2")
            .arg(QDir::toNativeSeparators(path), reason);
    }
    static QString newerRecords() {
        return tr("The classes on this computer need a newer Guesswork, so nothing was done.");
    }
    static QString unfinished(const QString& reason) {
        return tr("Not everything could be restored: %1").arg(reason);
    }
};

/// All but the database, by their names in a backup. In each folder the latest comes first.
QStringList usersFiles() {
    QStringList names{settingsPart.toString(), resultsPart.toString(), progressPart.toString()};
    for (const char* each : {"games", "lists", "homework", "dict", "hunspell"}) {
        const QString folder = QString::fromLatin1(each);
        for (const QString& file : QDir(dataPath(folder)).entryList(QDir::Files, QDir::Time)) {
            names << folder + u'/' + file;
        }
    }
    return names;
}

/// Empty for a file that stays out, such as a lock.
QString partNameOf(const QString& name) {
    if (BackupFile::mayHold(name)) {
        return name;
    }
    const bool isList =
        name.startsWith(u"lists/") && name.endsWith(u".list"); // Someone has named it by hand.
    return isList ? QStringLiteral("lists/%1.list").arg(QString::fromLatin1(name.toUtf8().toHex().right(100)))
                  : QString();
}

Written addUsersFiles(BackupFile& backup, qint64 bytesLeft) {
    for (const QString& name : usersFiles()) {
        QFile file(name == settingsPart ? settingsPath() : dataPath(name));
        const QString part = partNameOf(name);
        if (part.isEmpty() || (!file.open(QIODevice::ReadOnly) && !file.exists())) {
            continue;
        }
        bytesLeft -= file.size();
        if (bytesLeft < 0) {
            return tl::unexpected(BackupFile::tooLarge());
        }
        backup.parts[part] = file.isOpen() ? file.read(file.size()).toStdString() : "";
        if (file.error() != QFile::NoError) {
            return tl::unexpected(BackupText::unread(file.fileName(), file.errorString()));
        }
        if (name.startsWith(u"games/") && name.endsWith(u".json")) {
            backup.saves.push_back(QFileInfo(name).baseName().toInt());
        }
    }
    return {};
}

Written restoreSettings(std::string_view bytes) {
    QTemporaryFile file; // QSettings reads only files.
    if (!file.open() || file.write(std::data(bytes), std::ssize(bytes)) != std::ssize(bytes) ||
        !file.flush()) {
        return tl::unexpected(file.errorString());
    }
    const QSettings theirs(file.fileName(), QSettings::IniFormat);
    SettingsFile ours;
    for (const QString& key : theirs.allKeys()) {
        if (!ours.contains(key)) {
            ours.setValue(key, theirs.value(key));
        }
    }
    ours.sync();
    return ours.status() == QSettings::AccessError ? tl::unexpected(QDir::toNativeSeparators(ours.fileName()))
                                                   : Written();
}

Written restoreRecords(const Database::Contents& records, Restored& restored) {
    using enum Database::Fault::Kind;
    Database database;
    auto classes = database.restore(records);
    if (!classes && classes.error().kind == Damaged) { // That is when a backup is needed most.
        restored.damagedRecords = database.setAside();
        classes = database.restore(records);
    }
    if (!classes) {
        const Database::Fault& fault = classes.error();
        return tl::unexpected(fault.kind == Newer ? BackupText::newerRecords()
                                                  : BackupText::unfinished(fault.reason));
    }
    restored.classes = classes->count;
    restored.hasTwinClass = classes->hasTwin;
    return {};
}

/// The error is the system's reason.
Written restorePart(const QString& name, const std::string& bytes, Restored& restored) {
    if (name == recordsPart || name.startsWith(u"games/")) {
        return {}; // These are not restored file by file.
    }
    if (name == settingsPart) {
        return restoreSettings(bytes);
    }
    if (name == resultsPart) {
        return restoreResults(bytes);
    }
    if (name == progressPart) {
        return restoreProgress(bytes);
    }
    const QFileInfo file(dataPath(name));
    if (name.startsWith(u"lists/")) {
        return ListStore().addFile(file.completeBaseName(), bytes).map([&restored](bool isAdded) {
            restored.lists += isAdded ? 1 : 0;
        });
    }
    if (file.exists()) {
        return {};
    }
    return makeFolder(file.path()).and_then([&] { return writeAtomically(file.filePath(), bytes); });
}

} // namespace

QString Restored::summary() const {
    QString text =
        tr("The backup has been restored. Classes added: %L1. Lists added: %L2.").arg(classes).arg(lists);
    if (hasTwinClass) {
        text += u'\n' + tr("A class whose lesson differs now stands beside yours. Its pupils and marks have "
                           "joined the class that was here.");
    }
    if (damagedRecords) {
        text += u'\n' + tr("The classes that were here were damaged. Their file is kept as %1")
                            .arg(QDir::toNativeSeparators(*damagedRecords));
    }
    return text;
}

Written backUp(const QString& path) {
    auto records = Database().snapshot();
    if (!records) {
        return tl::unexpected(records.error().kind == Database::Fault::Kind::Newer
                                  ? BackupText::newerRecords()
                                  : BackupText::unread(recordsPath(), records.error().reason));
    }
    const qint64 bytesLeft = BackupFile::mostBytes - std::ssize(*records);
    BackupFile backup;
    if (!records->empty()) {
        backup.parts[recordsPart.toString()] = std::move(*records);
    }
    return addUsersFiles(backup, bytesLeft).and_then([&] { return backup.write(path); });
}

bool isBackup(const QString& path) {
    return BackupFile::isAt(path);
}

tl::expected<Restored, QString> restore(const QString& path) {
    auto backup = BackupFile::read(path);
    if (!backup) {
        return tl::unexpected(backup.error());
    }
    const auto records = Database::readSnapshot(std::move(backup->parts[recordsPart.toString()]));
    if (!records) {
        const bool isNewer = records.error().kind == Database::Fault::Kind::Newer;
        return tl::unexpected(isNewer ? BackupFile::newer(path) : BackupFile::damaged(path));
    }
    Restored restored;
    if (const Written written = restoreRecords(*records, restored); !written) {
        return tl::unexpected(written.error());
    }
    Written written = restoreSaves(*backup);
    for (const auto& [name, bytes] : backup->parts) {
        if (written) {
            written = restorePart(name, bytes, restored);
        }
    }
    return written.map([&restored] { return restored; }).map_error(BackupText::unfinished);
}

} // namespace guesswork::desktop
