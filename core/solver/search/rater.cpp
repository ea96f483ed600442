#include "core/solver/search/rater.h"

#include <bit>

namespace guesswork::solver::search {
namespace {

/// For each symbol, a table with `Value` in its entry. Adding whole tables beats changing single bytes.
template <int Value>
constexpr auto onePeg = [] {
    std::array<Probe::Table, mostSymbols> tables{};
    for (int symbol = 0; symbol < mostSymbols; ++symbol) {
        tables[symbol][symbol] = Value;
    }
    return tables;
}();

Probe::Table plus(const Probe::Table& one, const Probe::Table& other) {
    using Words = std::array<std::uint64_t, 2>; // No entry is large enough to carry into the next.
    const auto left = std::bit_cast<Words>(one);
    const auto right = std::bit_cast<Words>(other);
    return std::bit_cast<Probe::Table>(Words{left[0] + right[0], left[1] + right[1]});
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

Rater::Rater(const memo::Rules& rules, Codes secrets, Effort& effort) : rules_(rules), effort_(effort) {
    const int pegs = rules.pegs;
    probes_.reserve(secrets.size());
    for (const PackedCode& secret : secrets) {
        Probe& probe = probes_.emplace_back();
        Probe::Table tallies{};
        for (int place = 0; place < pegs; ++place) {
            tallies = plus(tallies, onePeg<pegUnit>[secret[place]]);
        }
        for (int place = 0; place < pegs; ++place) {
            probe.tables[place] = plus(tallies, onePeg<1>[secret[place]]);
        }
    }
}

int Rater::nextBlockUnder(const GuessList& guesses, int block, const Gauge& gauge, Cost bar,
                          BlockCosts& costs) const {
    // The kernel cannot be interrupted, so it gets a few milliseconds of work at a time.
    constexpr Work workPerCall = 1 << 19;
    const Work perBlock = workPerBlock(rules_, static_cast<int>(probes_.size()));
    while (block < std::ssize(guesses.blocks())) {
        const Work length = std::min(workPerCall / perBlock + 1, Work{std::ssize(guesses.blocks())} - block);
        const int passed =
            firstBlockUnder({rules_, guesses.blocks().subspan(block, length), probes_, gauge}, bar, costs);
        effort_.spend(perBlock * std::min<Work>(passed + 1, length));
        block += passed;
        if (passed < length) {
            break;
        }
    }
    return block;
}

} // namespace guesswork::solver::search
