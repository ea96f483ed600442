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
    std::string clue; ///< With the word blanked out. Empty if nothing useful is left.
    text::Spelling spelling;
    std::vector<bool> shown; ///< Per glyph. Punctuation is always shown; at least one letter is hidden.
};

/// The entries that `rules` allow, from `topic` or from any.
std::vector<const Entry*> entriesFor(const WordList& list, const hangman::Rules& rules,
                                     std::optional<Topic> topic);

/// Picks up to `count` of `entries` in random order. The level affects only how much is shown.
std::vector<FillIn> makeFillIns(std::vector<const Entry*> entries, const text::Alphabet& alphabet,
                                solver::Difficulty level, int count, Random& random);

} // namespace guesswork::words
