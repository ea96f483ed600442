#include "core/text/spelling.h"

#include "core/text/unicode.h"

#include <algorithm>

namespace guesswork::text {

bool isPunctuation(char32_t character) {
    // Word processors turn hyphens into dashes, and people type accents for apostrophes.
    constexpr std::u32string_view punctuation =
        U" .-\u2010\u2011\u2013'\u2018\u2019\u02BC\u00B4`\u00B7\u2027";
    return punctuation.find(character) != std::u32string_view::npos;
}

std::vector<std::u32string> characters(std::string_view utf8) {
    const std::u32string all = withPlainLetters(codePoints(tidy(utf8)));
    std::vector<std::u32string> split;
    split.reserve(all.size());
    for (const char32_t character : all) {
        if (isMark(character) && !split.empty()) {
            split.back() += character;
        } else {
            split.emplace_back(1, character);
        }
    }
    return split;
}

tl::expected<Spelling, Unspellable> spell(std::string_view utf8, const Alphabet& alphabet) {
    std::vector<std::u32string> faces = characters(utf8);
    Spelling spelling;
    spelling.reserve(faces.size());
    for (std::u32string& face : faces) {
        std::optional<Key> key;
        if (face.size() > 1 || !isPunctuation(face.front())) {
            key = alphabet.keyFor(face);
            if (!key) {
                using enum Unspellable::Reason;
                return tl::unexpected(
                    Unspellable{isLetter(face.front()) ? NotInAlphabet : NotALetter, toUtf8(face)});
            }
        }
        face.front() = capital(face.front());
        spelling.push_back({std::move(face), key});
    }
    return spelling;
}

int letterCount(const Spelling& spelling) {
    return static_cast<int>(
        std::ranges::count_if(spelling, [](const Glyph& glyph) { return glyph.key.has_value(); }));
}

} // namespace guesswork::text
