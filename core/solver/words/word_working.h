#pragma once

#include "core/hangman/view.h"
#include "core/solver/words/lexicon.h"

#include <utility>
#include <vector>

namespace guesswork::solver {

/// Which words are still possible.
struct WordWorking {
    static constexpr int mostSurvivors = 12;

    int wordsLeft = 0;
    /// Each unplayed key in some remaining word, and how many words have it: commonest first, then by key.
    std::vector<std::pair<text::Key, int>> holding;
    std::vector<int> survivors; ///< Entry indices; empty while there are more than mostSurvivors.

    bool operator==(const WordWorking&) const = default;
};

/// A lost game's unfound tiles count as hidden.
WordWorking workOut(const Lexicon& lexicon, const hangman::View& view);

} // namespace guesswork::solver
