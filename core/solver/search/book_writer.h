#pragma once

#include "core/solver/search/book.h"

namespace guesswork::solver::search {

/// Builds the opening book: the positions too hard for advice, among those reachable by any `freeRows`
/// guesses followed by best play. The result is the same on every machine.
Book searchForBook(const memo::Rules& rules, int freeRows = 2);

} // namespace guesswork::solver::search
