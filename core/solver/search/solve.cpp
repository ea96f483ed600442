#include "core/solver/search/solve.h"

#include "core/solver/search/guess_evaluator.h"
#include "core/solver/search/optimal.h"

#include <oneapi/tbb/info.h>
#include <oneapi/tbb/parallel_for.h>
#include <oneapi/tbb/task_arena.h>

namespace guesswork::solver {
namespace {

void addWins(const GuessTree& tree, int row, TreeTotals& totals) {
    totals.histogram.resize(std::max(row, totals.worst()));
    if (tree.mayWin) {
        ++totals.secrets;
        totals.total += row;
        ++totals.histogram[row - 1];
    }
    for (const GuessTree& branch : tree.branches) {
        addWins(branch, row + 1, totals);
    }
}

using namespace search;

class TreeBuilder {
public:
    TreeBuilder(const memo::Rules& rules, Strategy strategy, const SolveSettings& settings, int threads)
        : rules_(rules), strategy_(strategy), settings_(settings),
          counter_(settings.stop, anyWork, [this] { report(); }), pools_(rules, counter_),
          optimal_(rules, counter_,
                   threads > 1 ? OptimalSearch::Threads::Many : OptimalSearch::Threads::One) {}

    GuessTree build() {
        counter_.spend(0);
        GuessTree tree;
        const std::vector<PackedCode> secrets = everyCode(rules_);
        const Symmetry symmetry(rules_);
        grow(tree, settings_.firstGuess ? PackedCode(*settings_.firstGuess) : choose(secrets, symmetry),
             secrets, symmetry);
        report();
        return tree;
    }

private:
    void grow(GuessTree& tree, const PackedCode& guess, Codes secrets, const Symmetry& symmetry) {
        const Split split(rules_, guess, secrets);
        tree.guess = guess.unpacked(rules_.pegs);
        tree.mayWin = split.mayWin();
        tree.branches.resize(split.parts().size());
        solved_ += tree.mayWin ? 1 : 0;

        const auto growBranch = [&](std::size_t index) {
            const Codes part = split.parts()[index];
            const memo::Code first = part.front().unpacked(rules_.pegs);
            GuessTree& branch = tree.branches[index];
            branch.reachedBy = memo::score(first, tree.guess, rules_.marking);
            if (part.size() > 1) {
                const Symmetry next = symmetry.after(rules_, guess, part);
                grow(branch, choose(part, next), part, next);
            } else {
                branch.guess = first;
                branch.mayWin = true;
                ++solved_;
            }
        };
        constexpr std::size_t secretsWorthSharing = 100;
        if (secrets.size() >= secretsWorthSharing) {
            tbb::parallel_for(std::size_t{0}, tree.branches.size(), growBranch, tbb::simple_partitioner());
            return;
        }
        for (std::size_t index = 0; index < tree.branches.size(); ++index) {
            growBranch(index);
        }
    }

    PackedCode choose(Codes secrets, const Symmetry& symmetry) {
        switch (strategy_) {
        case Strategy::Knuth: return cheapest(Measure::Largest, secrets, symmetry);
        case Strategy::MostParts: return cheapest(Measure::Collisions, secrets, symmetry);
        case Strategy::ExpectedSize: return cheapest(Measure::Squares, secrets, symmetry);
        case Strategy::Entropy: return cheapest(Measure::Entropy, secrets, symmetry);
        case Strategy::Optimal: break;
        }
        return optimal_.bestGuess(secrets, symmetry);
    }

    PackedCode cheapest(Measure measure, Codes secrets, const Symmetry& symmetry) {
        if (secrets.size() <= 2) {
            return secrets.front();
        }
        std::vector<PackedCode> possible;
        std::ranges::copy_if(secrets, std::back_inserter(possible),
                             [&](const PackedCode& guess) { return symmetry.isCanonical(rules_, guess); });
        const auto pool = [&] { return pools_.poolFor(symmetry, static_cast<int>(secrets.size())); };
        return cheapestGuess(rules_, measure, secrets, possible, pool, counter_);
    }

    void report() {
        if (settings_.onProgress) {
            const std::scoped_lock lock(reporting_);
            settings_.onProgress({solved_, codeCount(rules_), counter_.spent()});
        }
    }

    const memo::Rules& rules_;
    Strategy strategy_;
    const SolveSettings& settings_;
    WorkCounter counter_;
    GuessPools pools_;
    std::atomic<int> solved_ = 0;
    std::mutex reporting_;
    OptimalSearch optimal_;
};

} // namespace

const GuessTree* GuessTree::after(const memo::Marks& marks) const {
    const auto found = std::ranges::find(branches, marks, &GuessTree::reachedBy);
    return found == branches.end() ? nullptr : &*found;
}

TreeTotals totalsOf(const GuessTree& tree) {
    TreeTotals totals;
    addWins(tree, 1, totals);
    return totals;
}

tl::expected<GuessTree, SolveFault> solve(const memo::Rules& rules, Strategy strategy,
                                          const SolveSettings& settings) {
    const int codes = codeCount(rules);
    if (strategy == Strategy::Optimal && codes > mostCodesForOptimal) {
        return tl::unexpected(SolveFault{SolveFault::Reason::Hopeless, codes});
    }
    const int available = tbb::info::default_concurrency();
    const int threads = settings.threads > 0 ? std::min(settings.threads, available) : available;
    try {
        TreeBuilder builder(rules, strategy, settings, threads);
        return tbb::task_arena(threads).execute([&] { return builder.build(); });
    } catch (const Interrupted&) {
        return tl::unexpected(SolveFault{SolveFault::Reason::Stopped, codes});
    }
}

} // namespace guesswork::solver
