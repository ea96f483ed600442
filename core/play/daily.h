#pragma once

#include "core/play/challenge.h"
#include "core/play/day.h"

namespace guesswork {

/// It depends on nothing but its arguments, so it is the same on every machine. No secret comes again before
/// all the others have. `language` is that of the word.
Challenge gameOfTheDay(Day day, BoardId board, const std::string& language);

} // namespace guesswork
