#include "core/solver/search/optimal.h"

#include "core/solver/search/mark_number.h"
#include "core/solver/search/rater.h"

#include <oneapi/tbb/parallel_for.h>
#include <oneapi/tbb/task_arena.h>

#include <unordered_set>

namespace guesswork::solver::search {
namespace {

constexpr int anyTotal = std::numeric_limits<int>::max() / 2;

int sizeOf(Codes codes) {
    return static_cast<int>(codes.size());
}

/// The least total that a guess can have, given its cost by Measure::Floor or Measure::Collisions.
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
    std::unordered_set<Fingerprint, Fingerprint::Hash> splitsTried;
};

OptimalSearch::OptimalSearch(const memo::Rules& rules, Effort& effort, Threads threads)
    : rules_(rules), effort_(effort), threads_(threads), pools_(rules, effort) {}

int OptimalSearch::leastTotal(Codes secrets, const Symmetry& symmetry) {
    const Node node{secrets, symmetry, Fingerprint(secrets)};
    return totalUnder(node, boundOf(node, possibleMarks(rules_) - 1), anyTotal);
}

PackedCode OptimalSearch::bestGuess(Codes secrets, const Symmetry& symmetry) {
    if (secrets.size() <= 2) {
        return secrets.front();
    }
    const Node node{secrets, symmetry, Fingerprint(secrets)};
    const Bound bound = boundOf(node, possibleMarks(rules_) - 1);
    if (!bound.isExact) {
        if (const auto options = optionsUnder(node, bound.branching, anyTotal); options.size() == 1) {
            return options.front().guess;
        }
    }
    const int bar = totalUnder(node, bound, anyTotal) + 1;
    Trial trial;
    for (const Option& option : optionsUnder(node, bound.branching, bar)) {
        if (totalWith(node, bound.branching, option.guess, bar, trial) < bar) {
            return option.guess;
        }
    }
    // A thread gets here only when another was interrupted and left its share of a proof undone.
    throw Interrupted();
}

int OptimalSearch::totalUnder(const Node& node, Bound bound, int bar) {
    if (bound.isExact || bound.total >= bar) {
        return bound.total;
    }
    std::vector<Option> options = optionsUnder(node, bound.branching, bar);
    std::ranges::stable_sort(options, {}, &Option::floor);
    bound.total = bestUnder(node, bound, options, bar);
    bound.isExact = bound.total < bar;
    known_.raise(node.fingerprint, bound);
    return bound.total;
}

int OptimalSearch::bestUnder(const Node& node, const Bound& bound, std::span<const Option> options, int bar) {
    std::atomic<int> least = bar;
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
    // The most promising guess goes first and alone, so that the others have a low bar to fail.
    tryUpTo(1);
    next = 1;
    tbb::parallel_for(0, tbb::this_task_arena::max_concurrency(), [&](int) { tryUpTo(options.size()); });
    return least;
}

int OptimalSearch::totalWith(const Node& node, int branching, const PackedCode& guess, int bar, Trial& trial) {
    constexpr Work workPerSecret = 6;
    effort_.spend(workPerSecret * (sizeOf(node.secrets) + markNumbers(rules_) / 2));
    trial.split.assign(rules_, guess, node.secrets);
    trial.parts.clear();
    int total = sizeOf(node.secrets);
    Fingerprint ofSplit;
    for (const Codes secrets : trial.split.parts()) {
        const Fingerprint fingerprint(secrets);
        ofSplit.include(fingerprint);
        const int floor = floorTotal(sizeOf(secrets), branching);
        total += floor;
        if (secrets.size() > 2) {
            trial.parts.push_back({secrets, fingerprint, {floor}, false});
        }
    }
    const auto raise = [&](Part& part, const Bound& bound) {
        total += bound.total - part.bound.total;
        part.bound = bound;
        part.isBounded = true;
    };

    // Three passes over the parts, each dearer than the last, until the total reaches the bar.
    for (Part& part : trial.parts) {
        if (const auto known = known_.find(part.fingerprint)) {
            raise(part, *known);
        }
        if (total >= bar) {
            return total;
        }
    }
    if (!trial.splitsTried.insert(ofSplit).second) {
        return bar;
    }
    std::ranges::sort(trial.parts, [](const Part& one, const Part& other) {
        return std::pair(one.secrets.size(), one.secrets.data()) > std::pair(other.secrets.size(), other.secrets.data());
    });
    for (Part& part : trial.parts) {
        if (total < bar && !part.isBounded) {
            const Symmetry symmetry = node.symmetry.after(rules_, guess, part.secrets);
            raise(part, boundOf({part.secrets, symmetry, part.fingerprint}, branching));
        }
    }
    for (const Part& part : trial.parts) {
        if (total < bar && !part.bound.isExact) {
            const Symmetry symmetry = node.symmetry.after(rules_, guess, part.secrets);
            const int others = total - part.bound.total;
            total = others + totalUnder({part.secrets, symmetry, part.fingerprint}, part.bound, bar - others);
        }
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
    effort_.spend(workPerSecret * (size + 8));
    const Rater rater(rules_, node.secrets, effort_);
    const GuessList possible(rules_.pegs, node.secrets);

    const Gauge collisions(Measure::Collisions, size);
    Cost fewest = anyCost;
    rater.sweep(possible, collisions, anyCost, [&](const PackedCode&, Cost cost) { return fewest = cost; });
    int total = floorOf(fewest, size, true);
    if (fewest <= 1) {
        // At worst one pair is left, and a guess that cannot win does no better even if it leaves none.
        return {total, static_cast<std::int16_t>(branching), true};
    }

    const auto pool = pools_.poolFor(node.symmetry, size);
    int parts = size - static_cast<int>(fewest) - 1;
    const auto barForMoreParts = [&] { return parts < branching ? size - parts : 0; };
    rater.sweep(*pool, collisions, barForMoreParts(), [&](const PackedCode& guess, Cost cost) {
        if (!std::ranges::binary_search(node.secrets, guess)) {
            parts = size - static_cast<int>(cost);
            total = std::min(total, floorOf(cost, size, false));
        }
        return barForMoreParts();
    });
    if (size <= 3 * parts) {
        return {total, static_cast<std::int16_t>(parts), total == 2 * size};
    }

    // Some parts may now be too large to be settled in two more guesses.
    const Gauge gauge(Measure::Floor, size, parts);
    total = anyTotal;
    for (const bool mayWin : {true, false}) {
        const auto bar = [&] { return Cost{total} - floorOf(0, size, mayWin); };
        rater.sweep(mayWin ? possible : *pool, gauge, bar(), [&](const PackedCode&, Cost cost) {
            total = floorOf(cost, size, mayWin);
            return bar();
        });
    }
    return {total, static_cast<std::int16_t>(parts), false};
}

std::vector<OptimalSearch::Option> OptimalSearch::optionsUnder(const Node& node, int branching, int bar) {
    constexpr Work workPerOption = 16;
    const int size = sizeOf(node.secrets);
    const Rater rater(rules_, node.secrets, effort_);
    const Gauge gauge(Measure::Floor, size, branching);
    std::vector<Option> options;
    Work rated = size;
    const auto collect = [&](const GuessList& guesses, bool mayWin) {
        // A guess that leaves all the secrets in one part gains nothing.
        const Cost costBar = std::min(Cost{bar} - floorOf(0, size, mayWin), gauge.weights().back());
        rater.sweep(guesses, gauge, costBar, [&](const PackedCode& guess, Cost cost) {
            ++rated;
            if (node.symmetry.isFirstOfKind(rules_, guess) &&
                (mayWin || !std::ranges::binary_search(node.secrets, guess))) {
                options.push_back({guess, floorOf(cost, size, mayWin)});
            }
            return costBar;
        });
    };
    collect(GuessList(rules_.pegs, node.secrets), true);
    if (floorOf(0, size, false) < bar) {
        collect(*pools_.poolFor(node.symmetry, size), false);
    }
    effort_.spend(workPerOption * rated);
    return options;
}

} // namespace guesswork::solver::search
