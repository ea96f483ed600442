#pragma once

#include "core/solver/search/solve.h"

#include <vector>

namespace guesswork::ui {

/// One strategy against every secret.
struct Trial {
    enum class State { Waiting, Running, Finished, Refused, Stopped };

    solver::Strategy strategy;
    State state = State::Waiting;
    solver::SolveProgress progress = {};
    solver::TreeTotals totals = {}; ///< Empty unless it is finished.

    [[nodiscard]] bool isFinished() const { return state == State::Finished; }
    [[nodiscard]] bool isPending() const { return state == State::Waiting || state == State::Running; }
    [[nodiscard]] double mean() const { return static_cast<double>(totals.total) / totals.secrets; }
};

/// The results of all strategies so far.
struct Comparison {
    memo::Rules rules;
    std::vector<Trial> trials;

    [[nodiscard]] int secrets() const;
    [[nodiscard]] bool isRunning() const;
    [[nodiscard]] int finished() const;
    /// Whether another trial has finished too, and none has a lower mean.
    [[nodiscard]] bool isBest(const Trial& trial) const;
    /// The length of the longest histogram, and the height of the tallest bar.
    [[nodiscard]] int mostGuesses() const;
    [[nodiscard]] int mostSecrets() const;

    /// A copy with all pending trials marked as stopped.
    [[nodiscard]] Comparison stopped() const;
};

} // namespace guesswork::ui
