#pragma once

#include "core/words/word_list.h"

#include <memory>
#include <string_view>

namespace guesswork::words {

/// The words of resources/words for a language. Throws if that file is missing or malformed.
std::shared_ptr<const WordList> builtInWords(std::string_view language);

} // namespace guesswork::words
