#pragma once

#include "core/hangman/view.h"
#include "core/solver/words/lexicon.h"

#include <utility>
#include <vector>

namespace guesswork::solver {

/// The words that are consistent with the game so far.
struct Shortlist {
    std::vector<int> entries; ///< Ascending.
    std::vector<bool> played; ///< Indexed by letter.
};

/// A lost game's unfound tiles count as hidden.
Shortlist shortlistFor(const Lexicon& lexicon, const hangman::View& view);

/// For each letter, how many of the words contain it. Zero for letters already played.
std::vector<int> countHolders(const Lexicon& lexicon, const Shortlist& shortlist);

/// The words that give the same answer to a letter.
struct AnswerGroup {
    int uncovered = 0; ///< How many tiles the letter reveals; 0 is a miss.
    Shortlist shortlist;
};

std::vector<AnswerGroup> groupByAnswer(const Lexicon& lexicon, const Shortlist& shortlist,
                                       Lexicon::Letter letter);

/// How many words are still possible.
struct WordWorking {
    int wordsLeft = 0;
    /// Each unplayed key in some remaining word, and how many words have it: commonest first, then by key.
    std::vector<std::pair<text::Key, int>> holding;

    bool operator==(const WordWorking&) const = default;
};

/// A lost game's unfound tiles count as hidden.
WordWorking workOut(const Lexicon& lexicon, const hangman::View& view);

} // namespace guesswork::solver
