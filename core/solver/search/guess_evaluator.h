#pragma once

#include "core/solver/search/guess_pools.h"
#include "core/solver/search/work_counter.h"

namespace guesswork::solver::search {

/// The work of evaluating one block of guesses: per secret, and in total.
Work workPerSecret(const memo::Rules& rules);
Work workPerBlock(const memo::Rules& rules, int secrets);

/// Computes the cost of guesses from how they split one set of secrets.
class GuessEvaluator {
public:
    GuessEvaluator(const memo::Rules& rules, Codes secrets, WorkCounter& counter);

    /// Calls `visit(guess, cost)`, in order, for each guess that costs less than `cutoff`. `visit` returns
    /// the cutoff for the remaining guesses, so returning 0 ends the loop.
    template <typename Visit>
    void forEachUnder(const GuessList& guesses, const CostModel& costModel, Cost cutoff, Visit visit) const {
        forEachUnder(guesses, {0, static_cast<int>(guesses.blocks().size()) - 1}, costModel, cutoff, visit);
    }

    struct Choice {
        Cost cost;
        std::optional<PackedCode> guess = {};
    };
    /// The first of the cheapest guesses, if any costs less than `cutoff`. None can cost less than `floor`.
    /// A long list is shared among threads.
    [[nodiscard]] Choice cheapest(const GuessList& guesses, const CostModel& costModel, Cost cutoff,
                                  Cost floor) const;

private:
    template <typename Visit>
    void forEachUnder(const GuessList& guesses, Range blocks, const CostModel& costModel, Cost cutoff,
                      Visit visit) const {
        BlockCosts costs;
        for (int block = blocks.least; cutoff > 0; ++block) {
            block = nextBlockUnder(guesses.blocks().first(blocks.most + 1), block, costModel, cutoff, costs);
            if (block > blocks.most) {
                return;
            }
            const int first = block * blockLanes;
            for (int lane = 0; lane < std::min(blockLanes, guesses.size() - first); ++lane) {
                if (costs[lane] < cutoff) {
                    cutoff = visit(guesses[first + lane], costs[lane]);
                }
            }
        }
    }

    int nextBlockUnder(std::span<const Block> blocks, int block, const CostModel& costModel, Cost cutoff,
                       BlockCosts& costs) const;

    const memo::Rules& rules_;
    WorkCounter& counter_;
    std::vector<PackedSecret> secrets_;
};

/// The guess with the lowest cost by `measure`, looking one row ahead. Ties go to the first of `possible`,
/// then to the first in the pool. `pool` is called only if one of its guesses could beat all of `possible`.
PackedCode cheapestGuess(const memo::Rules& rules, Measure measure, Codes secrets, Codes possible,
                         const std::function<std::shared_ptr<const GuessList>()>& pool, WorkCounter& counter);

} // namespace guesswork::solver::search
