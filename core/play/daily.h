#pragma once

#include "core/play/challenge.h"
#include "core/play/day.h"

namespace guesswork {

/// The boards that have a game of the day.
inline constexpr std::array dailyBoards{BoardId::Hangman, BoardId::Colours, BoardId::Digits};

/// It depends on nothing but its arguments, so it is the same on every machine. No secret comes again before
/// all the others have. `language` is that of the word.
Challenge gameOfTheDay(Day day, BoardId board, const std::string& language);

} // namespace guesswork
