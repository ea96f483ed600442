#include "core/solver/search/guess_evaluator.h"

#include "core/solver/search/mark_number.h"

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

int GuessEvaluator::nextBlockUnder(const GuessList& guesses, int block, const CostModel& costModel,
                                   Cost cutoff, BlockCosts& costs) const {
    // The kernel cannot be interrupted, so it gets a few milliseconds of work at a time.
    constexpr Work workPerCall = 1 << 19;
    const Work perBlock = workPerBlock(rules_, static_cast<int>(secrets_.size()));
    while (block < std::ssize(guesses.blocks())) {
        const Work length = std::min(workPerCall / perBlock + 1, Work{std::ssize(guesses.blocks())} - block);
        const int passed = firstBlockUnder(
            {rules_, guesses.blocks().subspan(block, length), secrets_, costModel}, cutoff, costs);
        counter_.spend(perBlock * std::min<Work>(passed + 1, length));
        block += passed;
        if (passed < length) {
            break;
        }
    }
    return block;
}

PackedCode cheapestGuess(const memo::Rules& rules, Measure measure, Codes secrets, Codes possible,
                         const std::function<std::shared_ptr<const GuessList>()>& pool,
                         WorkCounter& counter) {
    const int size = static_cast<int>(secrets.size());
    const GuessEvaluator evaluator(rules, secrets, counter);
    const CostModel costModel(measure, size);
    PackedCode best;
    Cost least = anyCost;
    Cost floor = costModel.ofEvenSplit(possibleMarks(rules));
    const auto take = [&](const PackedCode& guess, Cost cost) {
        best = guess;
        least = cost;
        return cost > floor ? cost : 0;
    };
    evaluator.forEachUnder(GuessList(rules.pegs, possible), costModel, least, take);

    // The other guesses cannot get the winning marks.
    floor = costModel.ofEvenSplit(possibleMarks(rules) - 1);
    if (least <= floor) {
        return best;
    }
    if (least <= costModel.ofEvenSplit(size - 1)) {
        // Only a perfect split (one secret per part) would be better, and collisions are fastest to count.
        evaluator.forEachUnder(*pool(), CostModel(Measure::Collisions, size), 1, take);
    } else {
        evaluator.forEachUnder(*pool(), costModel, least, take);
    }
    return best;
}

} // namespace guesswork::solver::search
