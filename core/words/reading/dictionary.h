#pragma once

#include "core/words/word_list.h"

#include <filesystem>
#include <memory>
#include <string_view>

namespace guesswork::words {

/// Loads a system dictionary for statistics: the words that the language's keys can spell, deduplicated
/// ignoring case. Returns null if there are none. Such files contain obscenities, so never show an entry.
std::shared_ptr<const WordList> readDictionary(const std::filesystem::path& path, std::string_view language);

} // namespace guesswork::words
