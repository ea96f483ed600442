#pragma once

#include "app/console/list_input.h"

namespace guesswork::console {

void printWords(const ListFlags& flags, const Streams& streams);

} // namespace guesswork::console
