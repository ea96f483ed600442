#pragma once

#include "app/console/console.h"
#include "app/console/memo_input.h"

namespace guesswork::console {

struct BookOptions {
    RulesFlags rules;
};

void printBook(const BookOptions& options, const Streams& streams);

} // namespace guesswork::console
