#include "core/solver/words/word_working.h"

#include "core/solver/words/shortlist.h"

#include <algorithm>
#include <functional>

namespace guesswork::solver {

WordWorking workOut(const Lexicon& lexicon, const hangman::View& view) {
    const Shortlist shortlist = shortlistFor(lexicon, view);
    const std::vector<int> holders = countHolders(lexicon, shortlist);

    WordWorking working;
    working.wordsLeft = static_cast<int>(shortlist.entries.size());
    for (int letter = 0; letter < lexicon.letterCount(); ++letter) {
        if (holders[letter] > 0) {
            working.holding.emplace_back(lexicon.keys()[letter], holders[letter]);
        }
    }
    std::ranges::stable_sort(working.holding, std::greater(), &std::pair<text::Key, int>::second);
    if (working.wordsLeft <= WordWorking::mostSurvivors) {
        working.survivors = shortlist.entries;
    }
    return working;
}

} // namespace guesswork::solver
