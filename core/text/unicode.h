#pragma once

#include <string>
#include <string_view>

/// Text is UTF-8 in a std::string everywhere in core; std::u32string serves for work letter by letter.
namespace guesswork::text {

bool isUtf8(std::string_view bytes);
std::u32string codePoints(std::string_view utf8);
std::string toUtf8(std::u32string_view characters);
std::string toUtf8(char32_t character);

/// The text as a reader sees it: accents composed, invisible characters dropped, white space trimmed
/// and each run of it made one space.
std::string tidy(std::string_view utf8);

std::u32string composed(std::u32string_view characters);
std::u32string decomposed(std::u32string_view characters);

/// Writes out each character that stands for several (ﬁ, ŀ) or is another form of a letter (Ａ).
std::u32string withPlainLetters(std::u32string_view characters);

/// One capital for all cases of a letter. It never changes a word's length: ß stays ß.
char32_t capital(char32_t character);
char32_t small(char32_t character);

bool isLetter(char32_t character);
/// An accent or the like, which belongs to the character before it.
bool isMark(char32_t character);

bool isGreek(char32_t character);
/// Puts letters in the order of their alphabets.
void sortLetters(std::u32string& letters);

/// The members of an ICU set such as "[:Mark:]", in order. Throws if the pattern is malformed.
std::u32string membersOf(std::string_view setPattern);

} // namespace guesswork::text
