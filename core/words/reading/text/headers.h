#pragma once

#include "core/words/reading/text/rows.h"

#include <optional>

/// What the columns of a table may be called. Case, accents and remarks in brackets do not matter.
namespace guesswork::words {

bool namesWords(std::string_view cell);
bool namesClues(std::string_view cell);
/// Whether one of its words is typical of a list's title, as in "Spelling list".
bool mentionsWords(std::string_view title);
/// The code of the language that a header such as "Spanish" or "Deutsch" names.
std::optional<std::string> languageNamedBy(std::string_view cell);

/// Whether it names both the words and their clues, so that it cannot be an entry.
bool isSureHeader(const Row& row);
/// The row that names the columns. The rows above it are titles.
std::optional<std::size_t> findHeader(std::span<const Row> sample);

} // namespace guesswork::words
