#pragma once

#include "app/storage/files.h"
#include "core/play/statistics.h"

/// results.jsonl in the platform's data folder. It is only ever added to, so any thread of any window may
/// call these.
namespace guesswork::desktop {

Written appendToLog(const LogEntry& entry);

/// The error is the system's reason. Before the first game there is no log, which is no error.
tl::expected<Statistics, QString> loadStatistics();

} // namespace guesswork::desktop
