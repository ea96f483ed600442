#pragma once

#include "core/memo/marks.h"
#include "core/named.h"

#include <tl/expected.hpp>

#include <cstdint>
#include <functional>
#include <stop_token>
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

/// Any valid code may be guessed. Ties go to one that may be the secret, then to the first in symbol order.
enum class Strategy {
    Knuth,        ///< The smallest largest part.
    MostParts,    ///< The most different marks.
    ExpectedSize, ///< The fewest codes left, on average.
    Entropy,      ///< The most information.
    Optimal,      ///< The least total of guesses.
};

struct NamedStrategy {
    std::string_view name;
    Strategy strategy;
};

inline constexpr std::array<NamedStrategy, 5> strategies{{
    {"knuth", Strategy::Knuth},
    {"most-parts", Strategy::MostParts},
    {"expected-size", Strategy::ExpectedSize},
    {"entropy", Strategy::Entropy},
    {"optimal", Strategy::Optimal},
}};

struct SolveProgress {
    int solved; ///< Secrets already in the tree. Strategy::Optimal adds most of them near the end.
    int secrets;
    std::int64_t steps; ///< Work done, which grows steadily whatever the strategy.
};

struct SolveSettings {
    int threads = 0; ///< Upper limit; 0 uses every core. The result does not depend on it.
    std::optional<memo::Code> firstGuess = {}; ///< Overrides the strategy's first guess. Must be valid.
    std::stop_token stop = {};
    /// Called a few dozen times a second and once at the end, from any thread but never concurrently.
    std::function<void(const SolveProgress&)> onProgress = {};
};

/// solve() refuses Strategy::Optimal for rules with more codes than this.
inline constexpr int mostCodesForOptimal = 10'000;

struct SolveFault {
    enum class Reason { Hopeless, Stopped };
    Reason reason;
    int codes; ///< Number of codes under the requested rules.
};

/// Plays `strategy` against every secret, with no limit on rows. `rules` must be valid.
tl::expected<GuessTree, SolveFault> solve(const memo::Rules& rules, Strategy strategy,
                                          const SolveSettings& settings = {});

} // namespace guesswork::solver
