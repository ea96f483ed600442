#pragma once

#include "core/solver/search/guess_pools.h"
#include "core/solver/search/known_bounds.h"
#include "core/solver/search/split.h"

namespace guesswork::solver::search {

struct BestPlay {
    memo::Code guess;
    int total; ///< Guesses over all the secrets that are left, this one included.

    bool operator==(const BestPlay&) const = default;
};

/// Finds the least total of guesses over a set of secrets, by branch and bound. Thread-safe. What it
/// proves on the way speeds up later questions. Any call may throw Interrupted.
class OptimalSearch {
public:
    enum class Threads { One, Many };

    /// With one thread, the work spent is the same on every run.
    OptimalSearch(const memo::Rules& rules, Effort& effort, Threads threads);

    int leastTotal(Codes secrets, const Symmetry& symmetry);
    /// Of the guesses that reach the least total: a possible one, then the first in symbol order.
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
        int floor; ///< Its total is no less.
    };

    struct Part {
        Codes secrets;
        Fingerprint fingerprint;
        Bound bound;
        bool isBounded; ///< By its own best split, and not just by its size.
    };

    /// The memory that trying one guess after another can share.
    struct Trial;

    // A `bar` is the total to beat. A result under it is exact, and any other is a lower bound.
    int totalUnder(const Node& node, Bound bound, int bar);
    int bestUnder(const Node& node, const Bound& bound, std::span<const Option> options, int bar);
    int totalWith(const Node& node, int branching, const PackedCode& guess, int bar, Trial& trial);

    Bound boundOf(const Node& node, int branching);
    Bound boundBySplit(const Node& node, int branching);
    std::vector<Option> optionsUnder(const Node& node, int branching, int bar);

    const memo::Rules& rules_;
    Effort& effort_;
    Threads threads_;
    GuessPools pools_;
    KnownBounds known_;
};

} // namespace guesswork::solver::search
