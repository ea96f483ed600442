#pragma once

#include <string>
#include <string_view>

/// What letters that chance has put together must not spell. docs/programming/languages.md describes the
/// lists. All of them apply to every sheet, since a class reads its own language into any list's letters.
namespace guesswork::words {

/// In plain letters, it stands for an empty box.
inline constexpr char32_t emptyBox = U'_';

/// Capitals without their accents, and without anything that is no letter. The functions below take these.
std::u32string plainLetters(std::u32string_view capitals);

/// Whether there is a list for a word list's language.
bool knowsRudeWords(std::string_view language);

/// The length of the longest rude word that `letters` start with, or 0.
std::size_t rudeLengthAt(std::u32string_view letters);
bool holdsRudeWord(std::u32string_view letters);

/// In how many ways the empty boxes can be filled so that the whole is a rude word. A box takes a letter, or
/// one of the digraphs among `keys`.
int rudeCompletions(std::u32string_view boxes, std::u32string_view keys);

} // namespace guesswork::words
