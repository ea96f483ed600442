#pragma once

#include "core/words/word_list.h"

#include <filesystem>
#include <memory>
#include <string_view>

namespace guesswork::words {

/// A system dictionary, to count over: the words that the language's own keys can spell, each once
/// whatever its case. Null if the file gives none. Such files hold obscenities, so never show an entry.
std::shared_ptr<const WordList> readDictionary(const std::filesystem::path& path, std::string_view language);

} // namespace guesswork::words
