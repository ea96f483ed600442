#include "core/solver/search/guess_evaluator.h"

#include "core/solver/search/mark_number.h"

#include <tbb/blocked_range.h>
#include <tbb/parallel_reduce.h>

#include <bit>

namespace guesswork::solver::search {
namespace {

/// For each symbol, a table with `Value` at its index. Adding whole tables is faster than changing bytes.
template <int Value>
constexpr auto onePeg = [] {
    std::array<PackedSecret::Table, mostSymbols> tables{};
    for (int symbol = 0; symbol < mostSymbols; ++symbol) {
        tables[symbol][symbol] = Value;
    }
    return tables;
}();

PackedSecret::Table plus(const PackedSecret::Table& one, const PackedSecret::Table& other) {
    using Words = std::array<std::uint64_t, 2>; // No entry is large enough to carry into the next.
    const auto left = std::bit_cast<Words>(one);
    const auto right = std::bit_cast<Words>(other);
    return std::bit_cast<PackedSecret::Table>(Words{left[0] + right[0], left[1] + right[1]});
}

} // namespace

Work workPerSecret(const memo::Rules& rules) {
    if (rules.marking == memo::Marking::Positions) {
        return 16;
    }
    return rules.pegs <= 4 ? 1 : 2;
}

Work workPerBlock(const memo::Rules& rules, int secrets) {
    constexpr Work overhead = 4;
    return (secrets + overhead) * workPerSecret(rules);
}

GuessEvaluator::GuessEvaluator(const memo::Rules& rules, Codes secrets, WorkCounter& counter)
    : rules_(rules), counter_(counter) {
    const int pegs = rules.pegs;
    secrets_.reserve(secrets.size());
    for (const PackedCode& secret : secrets) {
        PackedSecret& packed = secrets_.emplace_back();
        PackedSecret::Table tallies{};
        for (int place = 0; place < pegs; ++place) {
            tallies = plus(tallies, onePeg<pegUnit>[secret[place]]);
        }
        for (int place = 0; place < pegs; ++place) {
            packed.tables[place] = plus(tallies, onePeg<1>[secret[place]]);
        }
    }
}

int GuessEvaluator::nextBlockUnder(std::span<const Block> blocks, int block, const CostModel& costModel,
                                   Cost cutoff, BlockCosts& costs) const {
    // The kernel cannot be interrupted, so it gets a few milliseconds of work at a time.
    constexpr Work workPerCall = 1 << 19;
    const Work perBlock = workPerBlock(rules_, static_cast<int>(secrets_.size()));
    while (block < std::ssize(blocks)) {
        const Work length = std::min(workPerCall / perBlock + 1, Work{std::ssize(blocks)} - block);
        const int passed =
            firstBlockUnder({rules_, blocks.subspan(block, length), secrets_, costModel}, cutoff, costs);
        counter_.spend(perBlock * std::min<Work>(passed + 1, length));
        block += passed;
        if (passed < length) {
            break;
        }
    }
    return block;
}

GuessEvaluator::Choice GuessEvaluator::cheapest(const GuessList& guesses, const CostModel& costModel,
                                                Cost cutoff, Cost floor) const {
    constexpr Work workWorthSharing = 1 << 19;
    const int blocks = static_cast<int>(guesses.blocks().size());
    const auto search = [&](const tbb::blocked_range<int>& some, Choice best) {
        forEachUnder(guesses, {some.begin(), some.end() - 1}, costModel, best.cost > floor ? best.cost : 0,
                     [&](const PackedCode& guess, Cost cost) {
                         best = {cost, guess};
                         return cost > floor ? cost : 0;
                     });
        return best;
    };
    const Work grain = workWorthSharing / workPerBlock(rules_, static_cast<int>(secrets_.size())) + 1;
    const tbb::blocked_range<int> all(0, blocks, grain);
    if (!all.is_divisible()) {
        return search(all, {cutoff});
    }
    return tbb::parallel_reduce(all, Choice{cutoff}, search, [](const Choice& earlier, const Choice& later) {
        return later.cost < earlier.cost ? later : earlier;
    });
}

PackedCode cheapestGuess(const memo::Rules& rules, Measure measure, Codes secrets, Codes possible,
                         const std::function<std::shared_ptr<const GuessList>()>& pool,
                         WorkCounter& counter) {
    const int size = static_cast<int>(secrets.size());
    const GuessEvaluator evaluator(rules, secrets, counter);
    const CostModel costModel(measure, size);
    const auto best = evaluator.cheapest(GuessList(rules.pegs, possible), costModel, anyCost,
                                         costModel.ofEvenSplit(possibleMarks(rules)));
    // The other guesses cannot get the winning marks.
    const Cost floor = costModel.ofEvenSplit(possibleMarks(rules) - 1);
    if (best.cost <= floor) {
        return *best.guess;
    }
    // If only a perfect split (one secret per part) would be better, collisions are the fastest to count.
    const auto other = best.cost <= costModel.ofEvenSplit(size - 1)
                           ? evaluator.cheapest(*pool(), CostModel(Measure::Collisions, size), 1, 0)
                           : evaluator.cheapest(*pool(), costModel, best.cost, floor);
    return other.guess.value_or(*best.guess);
}

} // namespace guesswork::solver::search
