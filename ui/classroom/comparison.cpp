#include "ui/classroom/comparison.h"

#include "core/solver/search/packed_code.h"

#include <algorithm>

namespace guesswork::ui {

int Comparison::secrets() const {
    return solver::search::codeCount(rules);
}

bool Comparison::isRunning() const {
    return std::ranges::any_of(trials, &Trial::isPending);
}

int Comparison::finished() const {
    return static_cast<int>(std::ranges::count_if(trials, &Trial::isFinished));
}

bool Comparison::isBest(const Trial& trial) const {
    return trial.isFinished() && finished() > 1 && std::ranges::none_of(trials, [&](const Trial& rival) {
               return rival.isFinished() && rival.totals.total < trial.totals.total;
           });
}

int Comparison::mostGuesses() const {
    int most = 0;
    for (const Trial& trial : trials) {
        most = std::max(most, trial.totals.worst());
    }
    return most;
}

int Comparison::mostSecrets() const {
    int most = 0;
    for (const Trial& trial : trials) {
        for (const int secrets : trial.totals.histogram) {
            most = std::max(most, secrets);
        }
    }
    return most;
}

Comparison Comparison::stopped() const {
    Comparison result = *this;
    for (Trial& trial : result.trials) {
        if (trial.isPending()) {
            trial.state = Trial::State::Stopped;
        }
    }
    return result;
}

} // namespace guesswork::ui
