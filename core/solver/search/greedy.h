#pragma once

#include "core/solver/search/guess_pools.h"

namespace guesswork::solver::search {

/// The guess with the lowest cost by `measure`, looking one row ahead. Ties go to the first of `possible`,
/// then to the first in the pool. `pool` is called only if one of its guesses could beat all of `possible`.
PackedCode cheapestGuess(const memo::Rules& rules, Measure measure, Codes secrets, Codes possible,
                         const std::function<std::shared_ptr<const GuessList>()>& pool, WorkCounter& counter);

} // namespace guesswork::solver::search
