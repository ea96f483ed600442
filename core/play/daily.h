#pragma once

#include "core/play/challenge.h"
#include "core/play/day.h"

namespace guesswork {

inline constexpr int daysInAWeek = 7;

/// From 0 on Monday, which has the easiest games, to 6 on Sunday.
int levelOfTheDay(Day day);

/// It depends on nothing but its arguments, so it is the same on every machine. Each day of the week goes
/// through all its secrets before one comes again. `language` is that of the word.
Challenge gameOfTheDay(Day day, BoardId board, const std::string& language);

} // namespace guesswork
