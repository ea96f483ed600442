#pragma once

#include "app/storage/files.h"
#include "core/play/progress.h"
#include "core/records/statistics.h"

/// results.jsonl and progress.jsonl in the platform's data folder. They are only ever added to, so any thread
/// of any window may call these.
namespace guesswork::desktop {

Written appendToLog(const LogEntry& entry);
Written appendToProgress(const Achievement& achievement);

/// These add the lines of a backup's file that are lacking here.
Written restoreResults(std::string_view lines);
Written restoreProgress(std::string_view lines);

/// Empty if there is no file that can be read.
Progress loadProgress();

/// The error is the system's reason. Before the first game there is no log, which is no error.
tl::expected<Statistics, QString> loadStatistics();

} // namespace guesswork::desktop
