#include "core/solver/words/slippery.h"

#include "core/solver/words/shortlist.h"

#include <stdexcept>

namespace guesswork::solver {

Dodge dodge(const Lexicon& lexicon, const hangman::View& view, text::Key guessed, Random& random) {
    const Shortlist shortlist = shortlistFor(lexicon, view);
    if (shortlist.entries.empty()) {
        throw std::invalid_argument("no word of the list gives the answers so far");
    }
    // A key outside the alphabet reveals nothing, just like punctuation, which is already shown.
    const Lexicon::Letter letter = lexicon.letterOn(guessed).value_or(Lexicon::punctuation);
    const std::vector<AnswerGroup> groups = groupByAnswer(lexicon, shortlist, letter);
    constexpr double forMiss = 8;
    std::vector<double> weights;
    std::optional<int> winning;
    for (const AnswerGroup& group : groups) {
        const auto words = static_cast<double>(group.shortlist.entries.size());
        winning = group.uncovered == 0 && view.missesLeft() == 1 ? static_cast<int>(weights.size()) : winning;
        weights.push_back(words * words * (group.uncovered == 0 ? forMiss : 1));
    }
    const std::vector<int>& left = groups[winning.value_or(random.weighted(weights))].shortlist.entries;
    return {left[random.below(static_cast<int>(left.size()))], static_cast<int>(shortlist.entries.size()),
            static_cast<int>(left.size())};
}

} // namespace guesswork::solver
