#pragma once

#include <QDir>

namespace guesswork::test {

inline QByteArray bytesAt(const QString& path) {
    QFile file(path);
    return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
}

/// Creates its folder too.
inline void putFile(const QString& path, const QByteArray& bytes) {
    QDir().mkpath(QFileInfo(path).path());
    QFile file(path);
    if (!file.open(QIODevice::WriteOnly) || file.write(bytes) != bytes.size()) {
        qFatal("cannot write %s", qPrintable(path));
    }
}

inline bool othersCanRead(const QString& path) {
    return QFile::permissions(path).testAnyFlags(QFile::ReadGroup | QFile::ReadOther);
}

} // namespace guesswork::test
