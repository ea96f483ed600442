#pragma once

#include "core/words/word_list.h"

#include <string_view>

/// The user's list that a saved game is played from, with the keys that it was given. It is a copy, so the
/// game outlasts the file that the list came from. docs/programming/stored-files.md describes it.
namespace guesswork::saving {

std::string toWordsFile(const words::WordList& list);

/// Null unless it is whole, and every word can be won with its keys.
words::ListPointer readWordsFile(std::string_view bytes);

} // namespace guesswork::saving
