#pragma once

#include "core/words/word_filter.h"

#include <vector>

/// How hard the built-in words are.
namespace guesswork::words {

/// First the words that have many of the list's commonest letters, so that a blind guess often hits.
std::vector<Entry> easiestLettersFirst(const WordList& list);

/// What a new player is dealt.
struct FirstStep {
    WordFilter filter;
    bool showsClue = false;
};

/// After this many wins, any word may come.
inline constexpr int winsToAllWords = 10;

/// Narrows `chosen` to the words for a player who has won `wins`. A step that has too few words under the
/// chosen rules is skipped.
FirstStep firstStepAfter(int wins, const WordFilter& chosen, const WordList& list);

} // namespace guesswork::words
