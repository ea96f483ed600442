#pragma once

#include "app/console/console.h"

#include <string>
#include <vector>

namespace guesswork::console {

/// The whole of guesswork-cli. Returns the exit status: 0, 1 for a fault, 2 for a wrong command line.
int run(const std::vector<std::string>& arguments, const Streams& streams);

} // namespace guesswork::console
