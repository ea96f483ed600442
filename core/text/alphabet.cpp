#include "core/text/alphabet.h"

#include "core/text/unicode.h"

#include <algorithm>

namespace guesswork::text {
namespace {

std::optional<Key> listedKey(const Alphabet& alphabet, std::u32string_view letter) {
    if (letter.size() != 1) {
        return std::nullopt;
    }
    const Key key = alphabet.writing.capital(letter.front());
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

bool Alphabet::hasDigraphs() const {
    return std::ranges::any_of(keys, isDigraph);
}

std::u32string Alphabet::digraphsAfter(std::u32string_view capitals) const {
    std::u32string longer = keys;
    std::erase_if(longer, [capitals](Key key) {
        return lettersOf(key).size() <= capitals.size() || !lettersOf(key).starts_with(capitals);
    });
    return longer;
}

Alphabet Alphabet::withDigraphs(bool digraphs) const {
    Alphabet result = *this;
    if (digraphs || std::erase_if(result.keys, isDigraph) == 0) {
        return result;
    }
    // Without NY and its like, Y is an everyday letter, so A to Z all go back to their places.
    for (const Key key : keysApart) {
        if (key <= U'Z') {
            const auto isLater = [key](Key other) { return other > key && other <= U'Z'; };
            result.keys.insert(std::ranges::find_if(result.keys, isLater), key);
            std::erase(result.keysApart, key);
        }
    }
    return result;
}

Alphabet Alphabet::byCharacter() const {
    Alphabet result = withDigraphs(false);
    result.joinsMiddleDot = false;
    return result;
}

} // namespace guesswork::text
