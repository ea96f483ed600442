#pragma once

#include "core/hangman/view.h"
#include "core/solver/words/lexicon.h"

#include <vector>

namespace guesswork::solver {

/// The words that give every answer so far.
struct Shortlist {
    std::vector<int> entries; ///< In order.
    std::vector<bool> played; ///< By letter.
};

/// A lost game's unfound tiles count as hidden.
Shortlist shortlistFor(const Lexicon& lexicon, const hangman::View& view);

/// By letter: how many of the words hold it. Zero for a letter that has been played.
std::vector<int> countHolders(const Lexicon& lexicon, const Shortlist& shortlist);

/// The words that answer a letter alike.
struct AnswerGroup {
    int uncovered = 0; ///< How many tiles the letter shows. None is a miss.
    Shortlist shortlist;
};

std::vector<AnswerGroup> groupByAnswer(const Lexicon& lexicon, const Shortlist& shortlist,
                                       Lexicon::Letter letter);

} // namespace guesswork::solver
