#pragma once

#include "app/console/console.h"
#include "app/console/memo_input.h"

#include <vector>

namespace guesswork::console {

struct SolveOptions {
    RulesFlags rules;
    std::string strategy;
    std::optional<std::string> first;
    int threads = 0; ///< 0 for every core.
    bool json = false;
};

std::vector<std::string> strategyNames();

void printSolve(const SolveOptions& options, const Streams& streams);

} // namespace guesswork::console
