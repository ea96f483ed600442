#pragma once

#include "core/play/progress.h"

namespace guesswork {

/// One line of the progress file, with its line end. docs/programming/stored-files.md has the format.
std::string toProgressLine(const Achievement& achievement);

/// Lines that are damaged or from a newer version are passed over.
Progress readProgress(std::string_view lines);

} // namespace guesswork
