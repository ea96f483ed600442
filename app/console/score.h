#pragma once

#include "app/console/console.h"
#include "app/console/memo_input.h"

namespace guesswork::console {

struct ScoreOptions {
    RulesFlags rules;
    std::string secret;
    std::string guess;
};

void printScore(const ScoreOptions& options, const Streams& streams);

} // namespace guesswork::console
