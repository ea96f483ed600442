#include "core/text/writing.h"

#include "core/text/unicode.h"

#include <algorithm>

namespace guesswork::text {

char32_t Writing::capital(char32_t letter) const {
    const auto own = capitals.find(letter);
    return own == capitals.end() ? text::capital(letter) : own->second;
}

std::string Writing::shown(std::u32string_view face, bool endsWord) const {
    if (!lowerCase) {
        return toUtf8(face);
    }
    std::u32string letters;
    for (const char32_t letter : face) {
        const auto own = std::ranges::find(capitals, letter, &decltype(capitals)::value_type::second);
        letters += own == capitals.end() ? small(letter) : own->first;
    }
    return toUtf8(endsWord && letters == U"σ" ? U"ς" : letters);
}

std::string Writing::shown(std::string_view face, bool endsWord) const {
    return shown(codePoints(face), endsWord);
}

} // namespace guesswork::text
