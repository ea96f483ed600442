#pragma once

#include "app/console/console.h"
#include "app/console/memo_input.h"

#include <vector>

namespace guesswork::console {

struct HintOptions {
    RulesFlags rules;
    std::vector<std::string> rows; ///< Each GUESS=MARKS.
    bool json = false;
};

void printHint(const HintOptions& options, const Streams& streams);

} // namespace guesswork::console
