#pragma once

#include "core/solver/search/effort.h"
#include "core/solver/search/guess_list.h"

namespace guesswork::solver::search {

/// The work of rating one block of guesses: for each secret, and in all.
Work workPerSecret(const memo::Rules& rules);
Work workPerBlock(const memo::Rules& rules, int secrets);

/// Rates guesses by how they split one set of secrets.
class Rater {
public:
    Rater(const memo::Rules& rules, Codes secrets, Effort& effort);

    /// Calls `visit(guess, cost)`, in order, for each guess that costs less than `bar`. It returns the bar
    /// for the guesses that follow, so 0 ends the sweep.
    template <typename Visit>
    void sweep(const GuessList& guesses, const Gauge& gauge, Cost bar, Visit visit) const {
        BlockCosts costs;
        for (int block = 0; bar > 0; ++block) {
            block = nextBlockUnder(guesses, block, gauge, bar, costs);
            const int first = block * blockLanes;
            if (first >= guesses.size()) {
                return;
            }
            for (int lane = 0; lane < std::min(blockLanes, guesses.size() - first); ++lane) {
                if (costs[lane] < bar) {
                    bar = visit(guesses[first + lane], costs[lane]);
                }
            }
        }
    }

private:
    int nextBlockUnder(const GuessList& guesses, int block, const Gauge& gauge, Cost bar,
                       BlockCosts& costs) const;

    const memo::Rules& rules_;
    Effort& effort_;
    std::vector<Probe> probes_;
};

} // namespace guesswork::solver::search
