#pragma once

#include "core/hangman/rules.h"
#include "core/solver/puzzles.h"
#include "core/text/spelling.h"
#include "core/words/word_list.h"

#include <string>
#include <vector>

namespace guesswork::words {

/// A word to be completed on paper.
struct FillIn {
    std::string word;
    std::string clue; ///< With the word blanked. Empty if that leaves nothing to go by.
    text::Spelling spelling;
    std::vector<bool> shown; ///< For each glyph. Punctuation always is, and at least one letter is not.
};

/// The entries that `rules` allow, from `topic` or from any.
std::vector<const Entry*> entriesFor(const WordList& list, const hangman::Rules& rules,
                                     std::optional<Topic> topic);

/// `count` of `entries` in a shuffled order, or all if there are fewer. The level changes only what is shown.
std::vector<FillIn> makeFillIns(std::vector<const Entry*> entries, const text::Alphabet& alphabet,
                                solver::Difficulty level, int count, Random& random);

} // namespace guesswork::words
