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
};

inline constexpr std::string_view defaultLanguage = "en";

/// One language for each file in resources/alphabets, in the order of their codes.
const std::vector<Language>& languages();
std::vector<std::string> languageCodes();

/// Throws std::invalid_argument unless `code` is one of languageCodes().
const Language& language(std::string_view code);

} // namespace guesswork::text
