#pragma once

#include "app/desktop/options/options.h"

namespace guesswork::desktop {

/// `guesswork --worksheet`, `--homework`, `--backup` or `--restore`. It starts Qt by itself, with no display,
/// and returns the exit status.
int runFileCommand(const Options& options, char* programName, std::ostream& err);

} // namespace guesswork::desktop
