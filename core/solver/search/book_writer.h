#pragma once

#include "core/solver/search/book.h"

namespace guesswork::solver::search {

/// Searches for the book of `rules`: the positions that are too hard for advice, among those reached by
/// any `freeRows` guesses and by best play after them. The result is the same on every machine.
Book searchForBook(const memo::Rules& rules, int freeRows = 2);

} // namespace guesswork::solver::search
