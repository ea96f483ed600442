#pragma once

#include "app/desktop/options.h"

namespace guesswork::desktop {

/// `guesswork --worksheet`. It starts Qt by itself, with no display, and returns the exit status.
int runWorksheetCommand(const Options& options, char* programName, std::ostream& err);

} // namespace guesswork::desktop
