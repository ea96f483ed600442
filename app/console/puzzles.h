#pragma once

#include "app/console/console.h"
#include "app/console/memo_input.h"
#include "core/random.h"

namespace guesswork::console {

struct PuzzlesOptions {
    RulesFlags rules;
    int count = 0;
    std::string level = "medium";
    std::optional<Seed> seed;
    bool json = false;
};

void printPuzzles(const PuzzlesOptions& options, const Streams& streams);

} // namespace guesswork::console
