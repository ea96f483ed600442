#pragma once

#include "core/words/tasks/fill_in.h"

#include <span>

namespace guesswork::words {

/// Jumbles the letters of a sheet's words, never into one of those words or into anything rude. A word that
/// has no such order stays a fill-in. The easy level keeps the first letter in its box, and the hard one
/// drops the clue. `language` is the list's.
void makeAnagrams(std::span<FillIn> words, std::string_view language, solver::Difficulty level,
                  Random& random);

} // namespace guesswork::words
