#pragma once

#include "core/words/word_list.h"

#include <memory>
#include <string_view>

namespace guesswork::words {

/// The words of resources/words for a language, which all boards share. Throws if that file is missing or
/// malformed.
std::shared_ptr<const WordList> builtInWords(std::string_view language);

/// The word as its tiles show it: in capitals, with one kind of apostrophe.
std::string asOnTiles(std::string_view word);

/// The entry whose tiles would look just as those of `word` do. Null if there is none.
const Entry* findWord(const WordList& list, std::string_view word);

} // namespace guesswork::words
