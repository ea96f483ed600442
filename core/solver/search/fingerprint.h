#pragma once

#include "core/solver/search/packed_code.h"

namespace guesswork::solver::search {

/// A hash of a set of codes, up to a permutation of places and symbols. Sets with equal fingerprints are
/// equivalent, so they need the same number of guesses. Most equivalent sets, but not all, hash equally. With
/// 128 bits, an accidental collision is unlikely in any search.
struct Fingerprint {
    Fingerprint() = default;
    Fingerprint(const memo::Rules& rules, Codes codes);

    auto operator<=>(const Fingerprint&) const = default;

    std::uint64_t low = 0;
    std::uint64_t high = 0;
};

} // namespace guesswork::solver::search
