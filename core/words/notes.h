#pragma once

#include "core/words/word_list.h"

namespace guesswork::words {

/// Moves what is not part of the word to the end of its clue: remarks in brackets, variants after a slash,
/// and the endings that dictionaries give. "otter (n.)", "cansado/a" and "der Hund, -e" each leave one word.
void moveNotesToClue(Entry& entry);

} // namespace guesswork::words
