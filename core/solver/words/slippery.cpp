#include "core/solver/words/slippery.h"

#include "core/solver/words/shortlist.h"

#include <algorithm>
#include <stdexcept>
#include <tuple>

namespace guesswork::solver {

Dodge dodge(const Lexicon& lexicon, const hangman::View& view, text::Key guessed) {
    const Shortlist shortlist = shortlistFor(lexicon, view);
    if (shortlist.entries.empty()) {
        throw std::invalid_argument("no word of the list gives the answers so far");
    }
    // A key outside the alphabet reveals nothing, just like punctuation, which is already shown.
    const Lexicon::Letter letter = lexicon.letterOn(guessed).value_or(Lexicon::punctuation);
    const std::vector<AnswerGroup> groups = groupByAnswer(lexicon, shortlist, letter);
    const auto kept = std::ranges::max_element(groups, {}, [](const AnswerGroup& group) {
        return std::tuple(group.uncovered == 0, group.shortlist.entries.size(), -group.uncovered);
    });
    const std::vector<int>& left = kept->shortlist.entries;
    return {left.front(), static_cast<int>(shortlist.entries.size()), static_cast<int>(left.size())};
}

} // namespace guesswork::solver
