#pragma once

#include "core/text/alphabet.h"

#include <string>
#include <string_view>
#include <vector>

namespace guesswork::text {

struct Language {
    std::string code; ///< "sl"
    std::string name; ///< In the language itself: "Slovenščina"
    Alphabet alphabet;
    std::vector<std::string> wordHeaders; ///< Typical headers of a table's word column.
    std::vector<std::string> clueHeaders;
    std::vector<std::string> dictionaries; ///< Relative to the platform's data folders, best first.
    std::u32string codeLetters; ///< For game codes. The first four languages have theirs in the format.
};

inline constexpr std::string_view defaultLanguage = "en";

/// One language for each file in resources/alphabets, in the order of their codes.
const std::vector<Language>& languages();
std::vector<std::string> languageCodes();

/// The language of a locale such as "sl_SI" or "ca-ES", or nullopt if it is not supported.
std::optional<std::string> languageOfLocale(std::string_view locale);

/// Throws std::invalid_argument unless `code` is one of languageCodes().
const Language& language(std::string_view code);

} // namespace guesswork::text
