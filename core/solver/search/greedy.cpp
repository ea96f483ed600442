#include "core/solver/search/greedy.h"

#include "core/solver/search/guess_evaluator.h"
#include "core/solver/search/mark_number.h"

namespace guesswork::solver::search {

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
