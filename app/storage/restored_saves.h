#pragma once

#include "app/storage/backup_file.h"

namespace guesswork::desktop {

/// Adds the backup's saved games that are not here, each under a free number and with its copies of lists.
/// They are dated before those that are here, since a new window opens the one that was saved last.
Written restoreSaves(const BackupFile& backup);

} // namespace guesswork::desktop
