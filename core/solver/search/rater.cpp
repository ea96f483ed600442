#include "core/solver/search/rater.h"

namespace guesswork::solver::search {

Work workPerBlock(const memo::Rules& rules, int secrets) {
    constexpr Work overhead = 4;
    constexpr Work slownessOfPositions = 16;
    return (secrets + overhead) * (rules.marking == memo::Marking::Counts ? 1 : slownessOfPositions);
}

Rater::Rater(const memo::Rules& rules, Codes secrets, Effort& effort) : rules_(rules), effort_(effort) {
    const int pegs = rules.pegs;
    probes_.reserve(secrets.size());
    for (const PackedCode& secret : secrets) {
        Probe& probe = probes_.emplace_back();
        for (int place = 0; place < pegs; ++place) {
            for (int table = 0; table < pegs; ++table) {
                probe.tables[table][secret[place]] += pegUnit;
            }
            ++probe.tables[place][secret[place]];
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
        const int passed = firstBlockUnder({rules_, guesses.blocks().subspan(block, length), probes_, gauge}, bar, costs);
        effort_.spend(perBlock * std::min<Work>(passed + 1, length));
        block += passed;
        if (passed < length) {
            break;
        }
    }
    return block;
}

} // namespace guesswork::solver::search
