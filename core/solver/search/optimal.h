#pragma once

#include "core/solver/search/guess_pools.h"
#include "core/solver/search/known_bounds.h"
#include "core/solver/search/position.h"

namespace guesswork::solver::search {

struct BestPlay {
    memo::Code guess;
    int total; ///< Guesses summed over all remaining secrets, including this guess.

    bool operator==(const BestPlay&) const = default;
};

/// Finds the minimum total of guesses over a set of secrets, by branch and bound. Thread-safe. Proven bounds
/// are cached to speed up later calls. Any call may throw Interrupted.
class OptimalSearch {
public:
    enum class Threads { One, Many };

    /// With Threads::One, the work spent is deterministic.
    OptimalSearch(const memo::Rules& rules, WorkCounter& counter, Threads threads);

    int leastTotal(Codes secrets, const Symmetry& symmetry);
    /// Among optimal guesses, prefers one that may be the secret, then the first in symbol order.
    PackedCode bestGuess(Codes secrets, const Symmetry& symmetry);
    BestPlay bestPlay(Codes secrets, const Symmetry& symmetry) {
        return {bestGuess(secrets, symmetry).unpacked(rules_.pegs), leastTotal(secrets, symmetry)};
    }

private:
    struct Node {
        Codes secrets;
        const Symmetry& symmetry;
        Fingerprint fingerprint;
    };

    struct Option {
        PackedCode guess;
        int floor; ///< Lower bound on the guess's total.
    };

    struct Part {
        Codes secrets;
        Fingerprint fingerprint;
        Bound bound;
        bool isBounded; ///< Whether `bound` comes from the part's best split, not just from its size.
    };

    /// Scratch buffers, reused from one guess to the next.
    struct Trial;

    // `cutoff` is the total to beat. A result below it is exact; any other result is only a lower bound.
    int totalUnder(const Node& node, Bound bound, int cutoff);
    int bestUnder(const Node& node, const Bound& bound, std::span<const Option> options, int cutoff);
    int totalWith(const Node& node, int branching, const PackedCode& guess, int cutoff, Trial& trial);

    Bound boundOf(const Node& node, int branching);
    Bound boundBySplit(const Node& node, int branching);
    std::vector<Option> optionsUnder(const Node& node, int branching, int cutoff);

    const memo::Rules& rules_;
    WorkCounter& counter_;
    Threads threads_;
    GuessPools pools_;
    KnownBounds known_;
};

} // namespace guesswork::solver::search
