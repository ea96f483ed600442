#include "core/solver/search/optimal.h"

#include "core/solver/search/mark_number.h"
#include "core/solver/search/rater.h"

#include <oneapi/tbb/parallel_for.h>
#include <oneapi/tbb/task_arena.h>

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
};

OptimalSearch::OptimalSearch(const memo::Rules& rules, Effort& effort, Threads threads)
    : rules_(rules), effort_(effort), threads_(threads), pools_(rules, effort) {}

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
    int least = bar;
    int floorsTried = 0;
    const auto tryFloorsUnder = [&](int floorBar) {
        std::vector<Option> options = optionsUnder(node, bound.branching, floorBar);
        std::erase_if(options, [&](const Option& option) { return option.floor < floorsTried; });
        std::ranges::stable_sort(options, {}, &Option::floor);
        least = bestUnder(node, bound, options, least);
        floorsTried = floorBar;
    };
    // Among few secrets a guess with the lowest floor is nearly the best, and then few others need listing.
    constexpr int fewSecrets = 100;
    if (sizeOf(node.secrets) < fewSecrets) {
        tryFloorsUnder(bound.total + 1);
    }
    if (floorsTried < least) {
        tryFloorsUnder(least);
    }
    bound.total = least;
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

int OptimalSearch::totalWith(const Node& node, int branching, const PackedCode& guess, int bar,
                             Trial& trial) {
    constexpr Work workPerSecret = 12;
    effort_.spend(workPerSecret * (sizeOf(node.secrets) + markNumbers(rules_) / 2));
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

    // Passes over the parts, each dearer than the last, until the total reaches the bar.
    const auto staysUnder = [&](auto tighten) {
        for (Part& part : parts) {
            if (total < bar && !part.bound.isExact) {
                total -= part.bound.total;
                tighten(part);
                total += part.bound.total;
            }
        }
        return total < bar;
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
        // The bound is fetched again, since a part of the same shape may just have been solved.
        part.bound.total = totalUnder(child, boundOf(child, branching), bar - total);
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
    if (size <= branching + 2) {
        // A tight limit is of no use to so few secrets, so look only for guesses that lower the total.
        parts = std::min(parts + 2, branching);
    }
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
        collect(*pools_.tightPoolFor(node.symmetry.spare()), false);
    }
    effort_.spend(workPerOption * rated);
    return options;
}

} // namespace guesswork::solver::search
