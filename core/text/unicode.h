#pragma once

#include <string>
#include <string_view>

/// Throughout core, text is UTF-8 in a std::string; std::u32string is used for per-letter processing.
namespace guesswork::text {

/// Persian spells with it: it keeps two letters of a word from joining. It takes no tile.
inline constexpr char32_t nonJoiner = U'\u200C';

bool isUtf8(std::string_view bytes);
std::u32string codePoints(std::string_view utf8);
std::string toUtf8(std::u32string_view characters);
std::string toUtf8(char32_t character);

/// Normalises text: composes accents, drops characters that change nothing to the eye, trims white space and
/// collapses each run of it to one space.
std::string tidy(std::string_view utf8);

std::u32string composed(std::u32string_view characters);
std::u32string decomposed(std::u32string_view characters);

/// Expands ligatures (ﬁ, ŀ) and replaces variant forms (Ａ) with ordinary letters.
std::u32string withPlainLetters(std::u32string_view characters);

/// Maps all cases of a letter to the same capital. Never changes a word's length: ß stays ß.
char32_t capital(char32_t character);
char32_t small(char32_t character);

bool isLetter(char32_t character);
/// Whether it is a combining mark, such as an accent.
bool isMark(char32_t character);

bool isUnicodePunctuation(char32_t character);
bool isCapital(char32_t character);

/// How many code points at the start of `characters` make one emoji. 0 if they start with none.
std::size_t emojiLength(std::u32string_view characters);

bool isGreek(char32_t character);
/// Sorts letters in alphabetical order.
void sortLetters(std::u32string& letters);
/// Alphabetical order, in no language's own way.
bool sortsBefore(std::string_view one, std::string_view other);

/// The members of an ICU set such as "[:Mark:]", in order. Throws if the pattern is malformed.
std::u32string membersOf(std::string_view setPattern);

} // namespace guesswork::text
