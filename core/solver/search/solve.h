#pragma once

#include "core/solver/search/guess_tree.h"

#include <tl/expected.hpp>

#include <cstdint>
#include <functional>
#include <stop_token>

namespace guesswork::solver {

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

std::optional<Strategy> strategyNamed(std::string_view name);

struct SolveProgress {
    int solved; ///< Secrets with their place in the tree. Strategy::Optimal places most of them late.
    int secrets;
    std::int64_t steps; ///< Work done, which grows steadily whatever the strategy.
};

struct SolveSettings {
    int threads = 0; ///< At most; 0 for as many as the machine has. The tree does not depend on it.
    std::optional<memo::Code> firstGuess = {}; ///< A valid code to open with, whatever the strategy says.
    std::stop_token stop = {};
    /// Called some tens of times a second and once at the end, from any of the threads but one at a time.
    std::function<void(const SolveProgress&)> onProgress = {};
};

/// Strategy::Optimal is not tried on more codes than this.
inline constexpr int mostCodesForOptimal = 10'000;

struct SolveFault {
    enum class Reason { Hopeless, Stopped };
    Reason reason;
    int codes; ///< Under the rules asked for.
};

/// Plays `strategy` against every secret, however many rows it takes. `rules` must have no fault.
tl::expected<GuessTree, SolveFault> solve(const memo::Rules& rules, Strategy strategy,
                                          const SolveSettings& settings = {});

} // namespace guesswork::solver
