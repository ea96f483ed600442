#include "core/words/lines.h"

#include "core/text/unicode.h"

#include <initializer_list>

namespace guesswork::words {
namespace {

bool dropAny(std::string_view& text, std::initializer_list<std::string_view> starts) {
    const auto* found =
        std::ranges::find_if(starts, [&text](std::string_view each) { return text.starts_with(each); });
    if (found != starts.end()) {
        text.remove_prefix(found->size());
    }
    return found != starts.end();
}

char32_t firstLetterOf(std::string_view phrase) {
    constexpr std::size_t searched = 24;
    const std::u32string start = text::codePoints(phrase.substr(0, searched));
    const auto letter = std::ranges::find_if(start, text::isLetter);
    return letter == start.end() ? U' ' : *letter;
}

} // namespace

std::string withPlainSpaces(std::string text) {
    for (const std::string_view space : {"\u00A0", "\u202F", "\u2009"}) {
        if (text.find(space) != std::string::npos) {
            std::string plain;
            for (std::string_view rest = text; !rest.empty();) {
                plain.append(takeUntil(rest, space)).append(" ");
            }
            text = std::move(plain);
        }
    }
    return text;
}

bool startsWithCapital(std::string_view text) {
    return text::isCapital(firstLetterOf(text));
}

bool startsWithSmallLetter(std::string_view text) {
    const char32_t letter = firstLetterOf(text);
    return !text::isCapital(letter) && text::capital(letter) != letter;
}

std::string_view withoutListMarker(std::string_view cell, bool doubtfulToo) {
    const auto isLetter = [](char each) {
        return (each >= 'a' && each <= 'z') || (each >= 'A' && each <= 'Z');
    };
    if (cell.size() > 1 && isLetter(cell[0]) && isLetter(cell[1])) { // As nearly all are, in a large list.
        return cell;
    }
    std::string_view rest = cell;
    // U+F0B7 and U+F0A7 are the bullets that Word leaves in pasted text.
    if (dropAny(rest, {"- ", "+ ", "– ", "· ", "*", "—", "•", "◦", "▪",  "‣", "●",      "○",
                       "■",  "☐",  "□",  "✓",  "✔", "→", "►", "❖", "> ", "➢", "\uF0B7", "\uF0A7"}) ||
        (doubtfulToo && dropAny(rest, {"-", "–"}))) {
        return trimmed(rest);
    }
    dropAny(rest, {"("});
    const std::size_t digits = std::min(rest.size(), rest.find_first_not_of("0123456789"));
    const bool lettered = digits == 0 && !rest.empty() && rest.front() >= 'a' && rest.front() <= 'z';
    rest.remove_prefix(lettered ? 1 : digits);
    const bool sure = digits > 0 ? dropAny(rest, {".)", ".-", ".", ")", ":", " - ", " – "})
                                 : lettered && dropAny(rest, {")"});
    const bool doubtful =
        !sure && doubtfulToo && (digits > 0 ? dropAny(rest, {" ", "-"}) : lettered && dropAny(rest, {". "}));
    return sure || doubtful ? trimmed(rest) : cell;
}

} // namespace guesswork::words
