#pragma once

#include <optional>
#include <string>

/// What the columns of a table may be called. Case, accents and remarks in brackets do not matter.
namespace guesswork::words {

/// What a header says of its column. Other is such as "Example" or "Plural".
enum class Role { Unnamed, Words, Clues, Language, Other };

struct Name {
    Role role = Role::Unnamed;
    bool isExact = false;   ///< The whole cell is the name.
    bool isSubject = false; ///< Such as "Country" or "Verb", which may head words or clues.
    bool isForeign = false; ///< In no language of the window, so it might well be a word to learn.
};

Name nameIn(std::string_view cell);
/// Whether one of its words is typical of a list's title, as in "Spelling list".
bool mentionsWords(std::string_view title);
/// Whether it asks for a pupil's name, the date or the like.
bool isFormLabel(std::string_view cell);
/// The code of the language that a header such as "Spanish" or "Deutsch" names.
std::optional<std::string> languageNamedBy(std::string_view cell);

} // namespace guesswork::words
