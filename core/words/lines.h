#pragma once

#include <algorithm>
#include <string>
#include <string_view>

namespace guesswork::words {

/// Returns the text before the next `separator`, and removes both from `rest`.
inline std::string_view takeUntil(std::string_view& rest, std::string_view separator) {
    const std::string_view piece = rest.substr(0, rest.find(separator));
    rest.remove_prefix(std::min(rest.size(), piece.size() + separator.size()));
    return piece;
}

inline std::string_view takeLine(std::string_view& rest) {
    return takeUntil(rest, "\n");
}

inline std::string_view trimmed(std::string_view text) {
    constexpr std::string_view blanks = " \t\r\n";
    text.remove_prefix(std::min(text.size(), text.find_first_not_of(blanks)));
    return text.substr(0, text.find_last_not_of(blanks) + 1);
}

inline int wordCount(std::string_view text) {
    text = trimmed(text);
    return text.empty() ? 0 : static_cast<int>(std::ranges::count(text, ' ')) + 1;
}

inline bool hasDigit(std::string_view text) {
    return text.find_first_of("0123456789") != std::string_view::npos;
}

/// For the names and keywords of file formats, whose case does not matter.
inline char smallAscii(char each) {
    return each >= 'A' && each <= 'Z' ? static_cast<char>(each - 'A' + 'a') : each;
}

inline std::string inSmallAscii(std::string_view text) {
    std::string lower(text);
    std::ranges::transform(lower, lower.begin(), smallAscii);
    return lower;
}

/// Word processors put no-break spaces round dashes and colons, where they would hide a separator.
std::string withPlainSpaces(std::string text);

/// Whether the first letter is a capital, or a small letter. In many scripts it is neither.
bool startsWithCapital(std::string_view text);
bool startsWithSmallLetter(std::string_view text);

/// `cell` without a leading bullet or number such as "•", "- ", "3." or "b)".
/// "3 " and "b. " may be part of the text ("3 little pigs"), so they are removed only if `doubtfulToo`.
std::string_view withoutListMarker(std::string_view cell, bool doubtfulToo);

inline bool hasListMarker(std::string_view cell) {
    return withoutListMarker(cell, true).size() != cell.size();
}

} // namespace guesswork::words
