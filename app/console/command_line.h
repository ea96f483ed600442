#pragma once

#include "app/console/console.h"

#include <string>
#include <vector>

namespace guesswork::console {

/// Runs guesswork-cli. Returns the exit status: 0 on success, 1 for a Fault, 2 for a usage error.
int run(const std::vector<std::string>& arguments, const Streams& streams);

} // namespace guesswork::console
