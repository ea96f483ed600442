#pragma once

#include "core/words/word_list.h"

namespace guesswork::words {

/// Such as "adj.", "(m)" or "(noun)".
bool isGrammarLabel(std::string_view token);

/// Writes "bonus -a -um" as "bonus, -a -um", so that its endings count as a note. This is only for reading
/// files, since such a word can be played as it stands, and a kept list must not change.
std::string withCommaBeforeEndings(std::string_view word);

/// Moves what is not part of the word to its clue: an emoji, remarks in brackets, variants after a slash,
/// and the endings that dictionaries give. "otter (n.)", "cansado/a" and "der Hund, -e" each leave one word.
void moveNotesToClue(Entry& entry);

} // namespace guesswork::words
