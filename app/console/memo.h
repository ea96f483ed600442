#pragma once

#include "app/console/console.h"
#include "app/console/memo_input.h"
#include "core/random.h"

namespace guesswork::console {

struct MemoOptions {
    RulesFlags rules;
    std::optional<std::string> secret;
    std::optional<Seed> seed;
    bool reveal = false;
};

void playMemo(const MemoOptions& options, const Streams& streams);

} // namespace guesswork::console
