#pragma once

#include "app/storage/files.h"

#include <QCoreApplication>

/// All that a user has, as one file. Any thread may call these, also while windows are open. Their errors are
/// whole sentences.
namespace guesswork::desktop {

struct Restored {
    Q_DECLARE_TR_FUNCTIONS(Restored)
public:
    int classes = 0;
    int lists = 0;
    bool hasTwinClass = false;
    std::optional<QString> damagedRecords; ///< Where the database is now, if it had to be set aside.

    [[nodiscard]] QString summary() const;
};

/// Replaces whatever is at `path`.
Written backUp(const QString& path);
bool isBackup(const QString& path);
/// Adds what is lacking here and loses nothing, so it can be repeated. A file with a fault changes nothing.
tl::expected<Restored, QString> restore(const QString& path);

} // namespace guesswork::desktop
