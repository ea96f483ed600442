#include "app/storage/files.h"

#include <QDir>
#include <QSaveFile>
#include <QStandardPaths>
#include <QThread>

namespace guesswork::desktop {

namespace {

constexpr QFileDevice::Permissions privatePermissions = QFileDevice::ReadOwner | QFileDevice::WriteOwner;

/// The XDG variables count on every system, so that the files can be kept on a USB stick or a school's
/// server.
QString userFolder(const char* variable, QStandardPaths::StandardLocation usual) {
    const QString chosen = QDir::fromNativeSeparators(qEnvironmentVariable(variable));
    return QDir::isAbsolutePath(chosen) ? QDir::cleanPath(chosen + QStringLiteral("/guesswork"))
                                        : QStandardPaths::writableLocation(usual);
}

} // namespace

QString dataPath(const QString& name) {
    return userFolder("XDG_DATA_HOME", QStandardPaths::AppDataLocation) + u'/' + name;
}

QString settingsPath() {
    return userFolder("XDG_CONFIG_HOME", QStandardPaths::AppConfigLocation) + QStringLiteral("/settings.ini");
}

Written makeFolder(const QString& path) {
    std::error_code error; // QDir::mkpath() would not say why it failed.
    std::filesystem::create_directories(toPath(path), error);
    return error ? tl::unexpected(QString::fromLocal8Bit(error.message().c_str())) : Written();
}

Written writeAll(QFileDevice& file, std::string_view bytes) {
    // A write that is cut short has no error. Only the next one gives the reason.
    while (!bytes.empty()) {
        const qint64 count = file.write(QByteArray::fromRawData(std::data(bytes), std::ssize(bytes)));
        if (count <= 0) {
            return tl::unexpected(file.errorString());
        }
        bytes.remove_prefix(count);
    }
    return {};
}

Written writeAtomically(const QString& path, std::string_view bytes) {
    // Windows cannot replace a file while another program, such as a virus scanner, is reading it.
    constexpr int mostTries = 10;
    constexpr int millisecondsBetween = 50;
    for (int tries = 1;; ++tries) {
        QSaveFile file(path);
        // Unbuffered, because in Qt 6.4 commit() reports success if its own last write fails.
        if (!file.open(QIODevice::WriteOnly | QIODevice::Unbuffered)) {
            return tl::unexpected(file.errorString());
        }
        if (Written written = writeAll(file, bytes); !written || file.commit()) {
            return written;
        }
        if (file.error() != QFileDevice::RenameError || tries == mostTries) {
            return tl::unexpected(file.errorString());
        }
        QThread::msleep(millisecondsBetween);
    }
}

Written createPrivately(const QString& path) {
    QFile file(path);
    const bool isThere = file.open(QIODevice::NewOnly, privatePermissions) || file.exists();
    return isThere ? Written() : tl::unexpected(file.errorString());
}

Written writePrivately(const QString& path, std::string_view bytes) {
    const bool isNew = !QFileInfo::exists(path);
    if (QFileInfo(path).isFile() && QFileInfo(path).isWritable()) {
        QFile::setPermissions(path, privatePermissions); // A USB stick may have none to set.
    }
    // QSaveFile takes the permissions of the file that it replaces.
    Written written = createPrivately(path).and_then([&] { return writeAtomically(path, bytes); });
    if (!written && isNew) {
        QFile::remove(path);
    }
    return written;
}

QString damagedPath(const QString& path, int number) {
    return QStringLiteral("%1.damaged-%2").arg(path, QString::number(number));
}

namespace {

QString freeDamagedPath(const QString& path) {
    int number = 1;
    while (QFileInfo::exists(damagedPath(path, number))) {
        ++number;
    }
    return damagedPath(path, number);
}

} // namespace

std::optional<QString> setAside(const QString& path) {
    const QString aside = freeDamagedPath(path);
    return QFile::rename(path, aside) ? std::optional(aside) : std::nullopt;
}

std::optional<QString> copyAside(const QString& path) {
    const QString aside = freeDamagedPath(path);
    return QFile::copy(path, aside) ? std::optional(aside) : std::nullopt;
}

std::filesystem::path toPath(const QString& path) {
    return path.toStdU16String();
}

} // namespace guesswork::desktop
