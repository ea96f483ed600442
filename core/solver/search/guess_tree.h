#pragma once

#include "core/memo/marks.h"

#include <vector>

namespace guesswork::solver {

/// A decision tree that finds every secret: a guess, and a branch for each of the marks it can get.
struct GuessTree {
    memo::Marks reachedBy; ///< The marks of the parent's guess; empty at the root.
    memo::Code guess;
    bool mayWin = false;
    std::vector<GuessTree> branches;

    /// The branch for `marks`. Null for the winning marks and for marks that no secret gives.
    [[nodiscard]] const GuessTree* after(const memo::Marks& marks) const;

    bool operator==(const GuessTree&) const = default;
};

struct TreeTotals {
    int secrets = 0;
    int total = 0;              ///< Guesses, over all the secrets.
    std::vector<int> histogram; ///< The secrets found by the first guess, by the second, and so on.

    [[nodiscard]] int worst() const { return static_cast<int>(histogram.size()); }
};

TreeTotals totalsOf(const GuessTree& tree);

} // namespace guesswork::solver
