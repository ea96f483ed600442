#include "core/solver/search/optimal.h"

#include "core/solver/search/guess_evaluator.h"
#include "core/solver/search/mark_number.h"

#include <oneapi/tbb/parallel_for.h>
#include <oneapi/tbb/task_arena.h>

namespace guesswork::solver::search {
namespace {

constexpr int anyTotal = std::numeric_limits<int>::max() / 2;

int sizeOf(Codes codes) {
    return static_cast<int>(codes.size());
}

/// Lower bound on a guess's total, given its cost by Measure::Floor or Measure::Collisions.
int floorOf(Cost cost, int secrets, bool mayWin) {
    return 2 * secrets + static_cast<int>(cost) - (mayWin ? 1 : 0);
}

void lowerTo(std::atomic<int>& least, int value) {
    for (int seen = least; value < seen && !least.compare_exchange_weak(seen, value);) {
    }
}

} // namespace

struct OptimalSearch::Trial {
    Split split;
    std::vector<Part> parts;
};

OptimalSearch::OptimalSearch(const memo::Rules& rules, WorkCounter& counter, Threads threads)
    : rules_(rules), counter_(counter), threads_(threads), pools_(rules, counter) {}

int OptimalSearch::leastTotal(Codes secrets, const Symmetry& symmetry) {
    const Node node{secrets, symmetry, Fingerprint(rules_, secrets)};
    return totalUnder(node, boundOf(node, possibleMarks(rules_) - 1), anyTotal);
}

PackedCode OptimalSearch::bestGuess(Codes secrets, const Symmetry& symmetry) {
    if (secrets.size() <= 2) {
        return secrets.front();
    }
    const Node node{secrets, symmetry, Fingerprint(rules_, secrets)};
    const Bound bound = boundOf(node, possibleMarks(rules_) - 1);
    if (!bound.isExact) {
        if (const auto options = optionsUnder(node, bound.branching, anyTotal); options.size() == 1) {
            return options.front().guess;
        }
    }
    const int cutoff = totalUnder(node, bound, anyTotal) + 1;
    Trial trial;
    for (const Option& option : optionsUnder(node, bound.branching, cutoff)) {
        if (totalWith(node, bound.branching, option.guess, cutoff, trial) < cutoff) {
            return option.guess;
        }
    }
    // Reached only if another thread was interrupted and left its part of the search unfinished.
    throw Interrupted();
}

int OptimalSearch::totalUnder(const Node& node, Bound bound, int cutoff) {
    if (bound.isExact || bound.total >= cutoff) {
        return bound.total;
    }
    int least = cutoff;
    int floorsTried = 0;
    const auto tryFloorsUnder = [&](int floorCutoff) {
        std::vector<Option> options = optionsUnder(node, bound.branching, floorCutoff);
        std::erase_if(options, [&](const Option& option) { return option.floor < floorsTried; });
        std::ranges::stable_sort(options, {}, &Option::floor);
        least = bestUnder(node, bound, options, least);
        floorsTried = floorCutoff;
    };
    // With few secrets, a guess with the lowest floor is nearly optimal, so trying it first prunes the rest.
    constexpr int fewSecrets = 100;
    if (sizeOf(node.secrets) < fewSecrets) {
        tryFloorsUnder(bound.total + 1);
    }
    if (floorsTried < least) {
        tryFloorsUnder(least);
    }
    bound.total = least;
    bound.isExact = bound.total < cutoff;
    known_.raise(node.fingerprint, bound);
    return bound.total;
}

int OptimalSearch::bestUnder(const Node& node, const Bound& bound, std::span<const Option> options,
                             int cutoff) {
    std::atomic<int> least = cutoff;
    std::atomic<std::size_t> next = 0;
    const auto tryUpTo = [&](std::size_t end) {
        Trial trial;
        for (std::size_t index = next++; index < end; index = next++) {
            const int toBeat = least;
            if (std::max(options[index].floor, bound.total) >= toBeat) {
                return;
            }
            lowerTo(least, totalWith(node, bound.branching, options[index].guess, toBeat, trial));
        }
    };
    constexpr int secretsWorthSharing = 150;
    if (threads_ == Threads::One || sizeOf(node.secrets) < secretsWorthSharing || options.size() < 2) {
        tryUpTo(options.size());
        return least;
    }
    // Search the most promising guess before going parallel, so that the others start with a tight cutoff.
    tryUpTo(1);
    next = 1;
    tbb::parallel_for(0, tbb::this_task_arena::max_concurrency(), [&](int) { tryUpTo(options.size()); });
    return least;
}

int OptimalSearch::totalWith(const Node& node, int branching, const PackedCode& guess, int cutoff,
                             Trial& trial) {
    constexpr Work workPerSecret = 12;
    counter_.spend(workPerSecret * (sizeOf(node.secrets) + markNumbers(rules_) / 2));
    trial.split.assign(rules_, guess, node.secrets);
    std::vector<Part>& parts = trial.parts;
    parts.clear();
    int total = sizeOf(node.secrets);
    for (const Codes secrets : trial.split.parts()) {
        const int floor = floorTotal(sizeOf(secrets), branching);
        total += floor;
        if (secrets.size() > 2) {
            parts.push_back({secrets, {}, {floor}, false});
        }
    }
    // Small parts first: they raise the total the most for the work that they take.
    std::ranges::sort(parts, {},
                      [](const Part& part) { return std::pair(part.secrets.size(), part.secrets.data()); });

    // Tighten the parts' bounds in increasingly expensive passes, until the total reaches the cutoff.
    const auto staysUnder = [&](auto tighten) {
        for (Part& part : parts) {
            if (total < cutoff && !part.bound.isExact) {
                total -= part.bound.total;
                tighten(part);
                total += part.bound.total;
            }
        }
        return total < cutoff;
    };
    const auto byPossibleGuesses = [&](Part& part) {
        if (const int size = sizeOf(part.secrets); size <= branching + 1) {
            const int collisions = fewestCollisionsAmong(rules_, part.secrets);
            part.bound.total = floorOf(std::min(collisions, 1), size, true);
            part.bound.isExact = collisions <= 1;
        }
    };
    const auto byMemory = [&](Part& part) {
        part.fingerprint = Fingerprint(rules_, part.secrets);
        if (const auto known = known_.find(part.fingerprint)) {
            part.bound = *known;
            part.isBounded = true;
        }
    };
    const auto bySplit = [&](Part& part) {
        if (!part.isBounded) {
            const Symmetry symmetry = node.symmetry.after(rules_, guess, part.secrets);
            part.bound = boundOf({part.secrets, symmetry, part.fingerprint}, branching);
        }
    };
    const auto bySearch = [&](Part& part) {
        const Symmetry symmetry = node.symmetry.after(rules_, guess, part.secrets);
        const Node child{part.secrets, symmetry, part.fingerprint};
        // Look the bound up again, since an equivalent part may have just been solved.
        part.bound.total = totalUnder(child, boundOf(child, branching), cutoff - total);
    };
    if (staysUnder(byPossibleGuesses) && staysUnder(byMemory) && staysUnder(bySplit)) {
        staysUnder(bySearch);
    }
    return total;
}

Bound OptimalSearch::boundOf(const Node& node, int branching) {
    if (node.secrets.size() <= 2) {
        return {floorTotal(sizeOf(node.secrets), 1), 1, true};
    }
    if (const auto known = known_.find(node.fingerprint)) {
        return *known;
    }
    const Bound bound = boundBySplit(node, branching);
    known_.raise(node.fingerprint, bound);
    return bound;
}

Bound OptimalSearch::boundBySplit(const Node& node, int branching) {
    constexpr Work workPerSecret = 12;
    const int size = sizeOf(node.secrets);
    counter_.spend(workPerSecret * (size + 8));
    const GuessEvaluator evaluator(rules_, node.secrets, counter_);
    const GuessList possible(rules_.pegs, node.secrets);

    const CostModel collisions(Measure::Collisions, size);
    Cost fewest = anyCost;
    evaluator.forEachUnder(possible, collisions, anyCost,
                           [&](const PackedCode&, Cost cost) { return fewest = cost; });
    int total = floorOf(fewest, size, true);
    if (fewest <= 1) {
        // At most one pair is left. A guess that cannot win is no better, even with a perfect split.
        return {total, static_cast<std::int16_t>(branching), true};
    }

    const auto pool = pools_.poolFor(node.symmetry, size);
    int parts = size - static_cast<int>(fewest) - 1;
    if (size <= branching + 2) {
        // So few secrets gain nothing from a tight `branching`; look only for guesses that lower the total.
        parts = std::min(parts + 2, branching);
    }
    const auto cutoffForMoreParts = [&] { return parts < branching ? size - parts : 0; };
    evaluator.forEachUnder(*pool, collisions, cutoffForMoreParts(), [&](const PackedCode& guess, Cost cost) {
        if (!std::ranges::binary_search(node.secrets, guess)) {
            parts = size - static_cast<int>(cost);
            total = std::min(total, floorOf(cost, size, false));
        }
        return cutoffForMoreParts();
    });
    if (size <= 3 * parts) {
        return {total, static_cast<std::int16_t>(parts), total == 2 * size};
    }

    // Some parts may now be too large to solve in two more guesses.
    const CostModel costModel(Measure::Floor, size, parts);
    total = anyTotal;
    for (const bool mayWin : {true, false}) {
        const auto cutoff = [&] { return Cost{total} - floorOf(0, size, mayWin); };
        evaluator.forEachUnder(mayWin ? possible : *pool, costModel, cutoff(),
                               [&](const PackedCode&, Cost cost) {
                                   total = floorOf(cost, size, mayWin);
                                   return cutoff();
                               });
    }
    return {total, static_cast<std::int16_t>(parts), false};
}

std::vector<OptimalSearch::Option> OptimalSearch::optionsUnder(const Node& node, int branching, int cutoff) {
    constexpr Work workPerOption = 16;
    const int size = sizeOf(node.secrets);
    const GuessEvaluator evaluator(rules_, node.secrets, counter_);
    const CostModel costModel(Measure::Floor, size, branching);
    std::vector<Option> options;
    Work rated = size;
    const auto collect = [&](const GuessList& guesses, bool mayWin) {
        // A guess that leaves all the secrets in one part gains nothing.
        const Cost costCutoff = std::min(Cost{cutoff} - floorOf(0, size, mayWin), costModel.weights().back());
        evaluator.forEachUnder(guesses, costModel, costCutoff, [&](const PackedCode& guess, Cost cost) {
            ++rated;
            if (node.symmetry.isCanonical(rules_, guess) &&
                (mayWin || !std::ranges::binary_search(node.secrets, guess))) {
                options.push_back({guess, floorOf(cost, size, mayWin)});
            }
            return costCutoff;
        });
    };
    collect(GuessList(rules_.pegs, node.secrets), true);
    if (floorOf(0, size, false) < cutoff) {
        collect(*pools_.tightPoolFor(node.symmetry.spare()), false);
    }
    counter_.spend(workPerOption * rated);
    return options;
}

} // namespace guesswork::solver::search
