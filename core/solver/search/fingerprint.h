#pragma once

#include "core/solver/search/packed_code.h"

namespace guesswork::solver::search {

/// Stands for the shape of a set of codes. Sets that share one differ only in the order of their places
/// and the names of their symbols, so they take the same number of guesses. Most such sets do share one.
/// With 128 bits, no search is long enough for two other sets to be likely to.
struct Fingerprint {
    Fingerprint() = default;
    Fingerprint(const memo::Rules& rules, Codes codes);

    auto operator<=>(const Fingerprint&) const = default;

    std::uint64_t low = 0;
    std::uint64_t high = 0;
};

} // namespace guesswork::solver::search
