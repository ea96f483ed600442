#pragma once

#include "core/solver/search/guess_pools.h"

namespace guesswork::solver::search {

/// The guess that costs least by `measure`, looking one row ahead. Ties go to the first of `possible`,
/// then to the first of the pool. `pool` is called only if no possible guess is beyond beating.
PackedCode cheapestGuess(const memo::Rules& rules, Measure measure, Codes secrets, Codes possible,
                         const std::function<std::shared_ptr<const GuessList>()>& pool, Effort& effort);

} // namespace guesswork::solver::search
