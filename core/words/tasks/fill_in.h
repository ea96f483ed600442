#pragma once

#include "core/solver/puzzle/puzzles.h"
#include "core/text/spelling.h"
#include "core/words/word_filter.h"

#include <string>
#include <vector>

namespace guesswork::words {

/// A word to be completed on paper.
struct FillIn {
    std::string word;
    std::string clue; ///< With the word blanked out. Empty if nothing useful is left.
    text::Spelling spelling;
    std::vector<bool> shown; ///< Per glyph. Punctuation is always shown; at least one letter is hidden.
    Image image = {};
    std::vector<std::u32string> jumbled = {}; ///< The letters of an anagram.
};

/// Picks up to `count` of the words that `filter` admits, in random order. The level affects only how much is
/// shown. What is shown neither spells nor suggests anything rude, even if that takes fewer letters.
std::vector<FillIn> makeFillIns(const WordList& list, const WordFilter& filter, solver::Difficulty level,
                                int count, Random& random);

} // namespace guesswork::words
