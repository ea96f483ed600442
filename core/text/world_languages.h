#pragma once

#include "core/text/alphabet.h"

#include <string>
#include <string_view>
#include <vector>

/// The languages that a word list may be in: those of language.h, and all others that ICU knows and that are
/// written with an alphabet. Each has a tag such as "de", or "sr-Latn" if it is not in its usual script.
namespace guesswork::text {

/// The tag for a locale such as "de_AT" or "ES". None if ICU does not know it, or if it has no alphabet.
std::optional<std::string> listLanguageOf(std::string_view locale);
/// Every tag, in order.
std::vector<std::string> listLanguages();

/// Throws std::invalid_argument unless `tag` is from listLanguageOf().
const Alphabet& alphabetOf(std::string_view tag);

/// The commonest language that is written in the script of `letter`, if that is an alphabet.
std::optional<std::string> languageOfLetter(char32_t letter);

/// What the language `tag` is called in the language `inLanguage`.
std::string languageName(std::string_view tag, std::string_view inLanguage);
/// The two-letter codes of all the languages that ICU can name, with or without an alphabet.
std::vector<std::string> namedLanguages();

} // namespace guesswork::text
