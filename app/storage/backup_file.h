#pragma once

#include "app/storage/files.h"

#include <QCoreApplication>

#include <map>

namespace guesswork::desktop {

/// The zip file of a backup. docs/programming/stored-files.md describes it. Errors are whole sentences.
struct BackupFile {
    Q_DECLARE_TR_FUNCTIONS(BackupFile)
public:
    /// Of all its parts together, since they are held in memory.
    static constexpr qint64 mostBytes = qint64{512} << 20;

    /// Each file's bytes, by its path in the data folder. settings.ini is among them.
    std::map<QString, std::string> parts;
    /// The numbers of the saved games, with the one that was saved last first.
    std::vector<int> saves;

    /// Whether it is the name of a file that a user has, and safe on every system.
    static bool mayHold(const QString& name);
    /// Whether the file calls itself a backup, of any version.
    static bool isAt(const QString& path);
    static tl::expected<BackupFile, QString> read(const QString& path);
    [[nodiscard]] Written write(const QString& path) const;

    static QString damaged(const QString& path);
    static QString newer(const QString& path);
    static QString tooLarge();
};

} // namespace guesswork::desktop
