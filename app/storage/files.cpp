#include "app/storage/files.h"

#include <QFileInfo>
#include <QSaveFile>
#include <QStandardPaths>

namespace guesswork::desktop {

QString dataPath(const QString& name) {
    return QStandardPaths::writableLocation(QStandardPaths::AppDataLocation) + u'/' + name;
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
    QSaveFile file(
        path); // Unbuffered, because in Qt 6.4 commit() reports success if its own last write fails.
    if (!file.open(QIODevice::WriteOnly | QIODevice::Unbuffered)) {
        return tl::unexpected(file.errorString());
    }
    return writeAll(file, bytes).and_then([&file] {
        return file.commit() ? Written() : tl::unexpected(file.errorString());
    });
}

std::optional<QString> setAside(const QString& path) {
    QString aside;
    for (int number = 1; aside.isEmpty() || QFileInfo::exists(aside); ++number) {
        aside = QStringLiteral("%1.damaged-%2").arg(path, QString::number(number));
    }
    return QFile::rename(path, aside) ? std::optional(aside) : std::nullopt;
}

std::filesystem::path toPath(const QString& path) {
    return path.toStdU16String();
}

} // namespace guesswork::desktop
