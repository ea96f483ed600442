#pragma once

#include "core/records/statistics.h"

#include <optional>
#include <string>
#include <string_view>

/// The lines of the log of results, as docs/programming/stored-files.md describes them.
namespace guesswork {

/// With its line end.
std::string toLogLine(const LogEntry& entry);
/// Nothing for a line that is torn, damaged or of another version, or that tells of an impossible game.
std::optional<LogEntry> readLogLine(std::string_view line);

Statistics readStatistics(std::string_view log);

} // namespace guesswork
