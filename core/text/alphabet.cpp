#include "core/text/alphabet.h"

#include "core/text/unicode.h"

#include <algorithm>

namespace guesswork::text {
namespace {

std::optional<Key> listedKey(const Alphabet& alphabet, std::u32string_view letter) {
    if (letter.size() != 1) {
        return std::nullopt;
    }
    const Key key = capital(letter.front());
    if (alphabet.keys.find(key) != std::u32string::npos ||
        alphabet.keysApart.find(key) != std::u32string::npos) {
        return key;
    }
    const auto other = alphabet.uncovered.find(key);
    return other == alphabet.uncovered.end() ? std::nullopt : std::optional(other->second);
}

} // namespace

std::optional<Key> Alphabet::keyFor(std::u32string_view letter) const {
    // Listed letters come first: Slovene Ć belongs to Č although its acute looks like a stress mark.
    if (const auto key = listedKey(*this, letter)) {
        return key;
    }
    std::u32string plain = decomposed(letter);
    std::erase_if(plain, [this](char32_t mark) { return std::ranges::binary_search(ignoredMarks, mark); });
    return listedKey(*this, composed(plain));
}

} // namespace guesswork::text
