#include "core/solver/advice.h"

#include "core/solver/search/book.h"
#include "core/solver/search/guess_evaluator.h"
#include "core/solver/search/mark_number.h"
#include "core/solver/search/optimal.h"

#include <cmath>
#include <random>

namespace guesswork::solver {
namespace {

using namespace search;

/// The optimal search is skipped above this many secrets, because it would exceed the budget.
int mostSecretsToProve(const memo::Rules& rules) {
    return rules.pegs <= 4 ? 1500 : 400;
}

/// Rules with more codes than any named rule set get a larger budget, at the price of a longer wait.
Work budgetFor(const memo::Rules& rules) {
    constexpr int manyCodes = 40'000;
    return codeCount(rules) > manyCodes ? 4 * adviceBudget : adviceBudget;
}

/// Runs `search`. Returns nullopt if it is cancelled or exceeds `budget`.
template <typename Search>
auto within(Work budget, const std::stop_token& stop, Search search)
    -> std::optional<decltype(search(std::declval<WorkCounter&>()))> {
    WorkCounter counter(stop, budget);
    try {
        return search(counter);
    } catch (const Interrupted&) {
        return std::nullopt;
    }
}

std::optional<BestPlay> provenBest(const Position& position, const std::stop_token& stop) {
    if (const auto known = Book::builtIn(position.rules).find(position.secrets)) {
        return known;
    }
    if (position.size() > mostSecretsToProve(position.rules)) {
        return std::nullopt;
    }
    return within(budgetFor(position.rules), stop, [&](WorkCounter& counter) {
        OptimalSearch optimal(position.rules, counter, OptimalSearch::Threads::One);
        return optimal.bestPlay(position.secrets, position.symmetry);
    });
}

/// Stratified sample of at most `most` indices below `count`, ascending: one at random from each equal
/// interval. A fixed stride would correlate with the repeating pattern of symbols in the code list.
std::vector<int> sampleOf(int count, Work most) {
    const Work size = std::min<Work>(count, most);
    // NOLINTNEXTLINE(bugprone-random-generator-seed): hints must repeat, and the standard fixes this output.
    std::minstd_rand chance;
    std::vector<int> sample(size);
    for (Work index = 0; index < size; ++index) {
        const Work first = index * count / size;
        sample[index] =
            static_cast<int>(first + static_cast<Work>(chance()) % ((index + 1) * count / size - first));
    }
    return sample;
}

template <typename List>
std::vector<PackedCode> sampleOf(const List& codes, Work most) {
    std::vector<PackedCode> sample;
    for (const int index : sampleOf(static_cast<int>(codes.size()), most)) {
        sample.push_back(codes[index]);
    }
    return sample;
}

/// The guess with the highest entropy. Uses samples if evaluating everything would exceed the budget.
PackedCode goodGuess(const Position& position, WorkCounter& counter) {
    const memo::Rules& rules = position.rules;
    const Work budget = budgetFor(rules) / 2;
    auto pool = GuessPools(rules, counter).poolFor(position.symmetry, position.size());

    const Work secretsAfforded = budget / std::ssize(pool->blocks()) / workPerSecret(rules);
    const Work secretsNeeded = std::max(1000, 8 * possibleMarks(rules));
    const Work sampleSize = std::max(secretsAfforded, secretsNeeded);
    const auto sample =
        sampleSize < position.size() ? sampleOf(position.secrets, sampleSize) : std::vector<PackedCode>();
    const Codes secrets = sample.empty() ? Codes(position.secrets) : sample;

    constexpr int weighingWork = 64; // Computing a block's entropy costs as much as this many secrets.
    const Work guessesAfforded =
        blockLanes * budget / workPerBlock(rules, static_cast<int>(secrets.size()) + weighingWork);
    if (pool->size() > guessesAfforded) {
        pool = std::make_shared<GuessList>(rules.pegs, sampleOf(*pool, guessesAfforded));
    }
    const std::vector<PackedCode> possible = sampleOf(position.secrets, guessesAfforded / 4);
    return cheapestGuess(rules, Measure::Entropy, secrets, possible, [&] { return pool; }, counter);
}

/// Total guesses with optimal play after `guess`. Returns nullopt if too expensive or cancelled.
std::optional<int> provenTotal(const Position& position, const PackedCode& guess, const Split& split,
                               const std::stop_token& stop) {
    int total = position.size();
    std::vector<Codes> toSearch;
    for (const Codes part : split.parts()) {
        if (const auto known = Book::builtIn(position.rules).find(part)) {
            total += known->total;
        } else if (std::ssize(part) > mostSecretsToProve(position.rules)) {
            return std::nullopt;
        } else {
            toSearch.push_back(part);
        }
    }
    // A larger budget, since several parts may each be just too easy to be in the book.
    return within(4 * adviceBudget, stop, [&](WorkCounter& counter) {
        OptimalSearch optimal(position.rules, counter, OptimalSearch::Threads::One);
        for (const Codes part : toSearch) {
            total += optimal.leastTotal(part, position.symmetry.after(position.rules, guess, part));
        }
        return total;
    });
}

/// Heuristic: good play narrows the codes about as if 60% of the possible marks were equally likely.
double estimatedTotal(const Position& position, const Split& split) {
    const double cut = 0.6 * possibleMarks(position.rules);
    double total = position.size();
    for (const Codes part : split.parts()) {
        const int size = static_cast<int>(part.size());
        const double floor = floorTotal(size, possibleMarks(position.rules) - 1);
        total += size <= 2 ? floor : std::max(floor, size * (1.5 + std::log(size / 2.0) / std::log(cut)));
    }
    return total;
}

Advice describe(const Position& position, const memo::Code& guess, const Split& split,
                std::optional<int> total) {
    int largest = 1;
    for (const Codes part : split.parts()) {
        largest = std::max(largest, static_cast<int>(part.size()));
    }
    return {.guess = guess,
            .isBest = total.has_value(),
            .mayBeSecret = split.mayWin(),
            .remaining = position.size(),
            .parts = static_cast<int>(split.parts().size()) + (split.mayWin() ? 1 : 0),
            .largestPart = largest,
            .expectedGuesses = (total ? *total : estimatedTotal(position, split)) / position.size()};
}

} // namespace

// NOLINTBEGIN(performance-unnecessary-value-param): a stop token is passed by value, as the standard does.
std::optional<Advice> advise(const memo::Rules& rules, std::span<const memo::Row> rows,
                             std::stop_token stop) {
    const Position position(rules, rows);
    if (position.secrets.empty()) {
        return std::nullopt;
    }
    const std::optional<BestPlay> best = provenBest(position, stop);
    const std::optional<PackedCode> guess =
        best ? PackedCode(best->guess)
             : within(anyWork, stop, [&](WorkCounter& counter) { return goodGuess(position, counter); });
    if (stop.stop_requested()) {
        return std::nullopt;
    }
    return describe(position, guess->unpacked(rules.pegs), Split(rules, *guess, position.secrets),
                    best ? std::optional(best->total) : std::nullopt);
}

std::optional<Advice> appraise(const memo::Rules& rules, std::span<const memo::Row> rows,
                               const memo::Code& guess, std::stop_token stop) {
    const Position position(rules, rows);
    if (position.secrets.empty() || memo::faultOf(guess, rules)) {
        return std::nullopt;
    }
    const Split split(rules, PackedCode(guess), position.secrets);
    const std::optional<int> total = provenTotal(position, PackedCode(guess), split, stop);
    if (stop.stop_requested()) {
        return std::nullopt;
    }
    return describe(position, guess, split, total);
}
// NOLINTEND(performance-unnecessary-value-param)

} // namespace guesswork::solver
