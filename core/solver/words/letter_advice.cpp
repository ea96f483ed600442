#include "core/solver/words/letter_advice.h"

#include "core/solver/words/letter_search.h"
#include "core/solver/words/neighbours.h"

namespace guesswork::solver {

std::optional<LetterAdvice> adviseLetter(const Lexicon& lexicon, const hangman::View& view,
                                         const std::stop_token& stop) {
    const Shortlist shortlist = shortlistFor(lexicon, view);
    auto letter = searchLetter(lexicon, shortlist, view.missesLeft(), stop);
    if (!letter) {
        letter = likeliestByNeighbours(lexicon, view, shortlist.played);
    }
    if (!letter) {
        return std::nullopt;
    }
    return LetterAdvice{lexicon.keys()[*letter], static_cast<int>(shortlist.entries.size()),
                        countHolders(lexicon, shortlist)[*letter]};
}

} // namespace guesswork::solver
