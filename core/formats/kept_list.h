#pragma once

#include "core/words/raw_list.h"

#include <span>

/// The file in which a user's list is kept. docs/programming/stored-files.md describes it.
namespace guesswork::words {

std::string toKeptFile(std::string_view name, std::string_view language, std::span<const Entry> entries,
                       const Images& images = {});

/// The first line alone is enough for the name and the language.
ReadResult readKeptFile(std::string_view bytes);

} // namespace guesswork::words
