#pragma once

#include "core/words/raw_list.h"

#include <span>

/// The file in which a user's list is kept, or sent to a colleague. docs/programming/stored-files.md
/// describes it.
namespace guesswork::words {

/// Pictures make it larger than any other list.
inline constexpr std::size_t mostKeptBytes = mostBytes * 4;

std::string toKeptFile(std::string_view name, std::string_view language, std::span<const Entry> entries,
                       const Images& images = {});

bool startsAsKeptFile(std::string_view bytes);

/// The first line alone is enough for the name and the language.
ReadResult readKeptFile(std::string_view bytes);

} // namespace guesswork::words
