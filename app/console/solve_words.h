#pragma once

#include "app/console/list_input.h"

namespace guesswork::console {

struct SolveWordsOptions {
    ListFlags list;
    int misses = 0;
    int threads = 0; ///< 0 for every core.
    bool json = false;
};

void printWordTotals(const SolveWordsOptions& options, const Streams& streams);

} // namespace guesswork::console
