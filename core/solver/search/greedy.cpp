#include "core/solver/search/greedy.h"

#include "core/solver/search/mark_number.h"
#include "core/solver/search/rater.h"

namespace guesswork::solver::search {

PackedCode cheapestGuess(const memo::Rules& rules, Measure measure, Codes secrets, Codes possible,
                         const std::function<std::shared_ptr<const GuessList>()>& pool, Effort& effort) {
    const int size = static_cast<int>(secrets.size());
    const Rater rater(rules, secrets, effort);
    const Gauge gauge(measure, size);
    PackedCode best;
    Cost least = anyCost;
    Cost floor = gauge.ofEvenSplit(possibleMarks(rules));
    const auto take = [&](const PackedCode& guess, Cost cost) {
        best = guess;
        least = cost;
        return cost > floor ? cost : 0;
    };
    rater.sweep(GuessList(rules.pegs, possible), gauge, least, take);

    // The other guesses cannot get the winning marks.
    floor = gauge.ofEvenSplit(possibleMarks(rules) - 1);
    if (least <= floor) {
        return best;
    }
    if (least <= gauge.ofEvenSplit(size - 1)) {
        // Only a part for each secret would be better, and collisions are the quickest to count.
        rater.sweep(*pool(), Gauge(Measure::Collisions, size), 1, take);
    } else {
        rater.sweep(*pool(), gauge, least, take);
    }
    return best;
}

} // namespace guesswork::solver::search
