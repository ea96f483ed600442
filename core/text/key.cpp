#include "core/text/key.h"

#include "core/text/unicode.h"

#include <algorithm>
#include <stdexcept>

namespace guesswork::text {
namespace {

constexpr unsigned bitsPerLetter = 10;
constexpr char32_t letterMask = (1U << bitsPerLetter) - 1;
constexpr char32_t digraphBit = 1U << (longestDigraph * bitsPerLetter);

} // namespace

Key keyOf(std::u32string_view capitals) {
    if (capitals.size() == 1) {
        return capitals.front();
    }
    if (capitals.empty() || capitals.size() > longestDigraph || std::ranges::max(capitals) > letterMask) {
        return 0;
    }
    Key key = digraphBit;
    for (std::size_t index = 0; index < capitals.size(); ++index) {
        key |= capitals[index] << (index * bitsPerLetter);
    }
    return key;
}

std::u32string lettersOf(Key key) {
    if (!isDigraph(key)) {
        return {key};
    }
    std::u32string letters;
    for (key &= digraphBit - 1; key != 0; key >>= bitsPerLetter) {
        letters += key & letterMask;
    }
    return letters;
}

std::string textOf(Key key) {
    return toUtf8(lettersOf(key));
}

std::string writeKeys(std::u32string_view keys) {
    std::u32string written;
    for (const Key key : keys) {
        written += isDigraph(key) ? U'[' + lettersOf(key) + U']' : lettersOf(key);
    }
    return toUtf8(written);
}

std::u32string readKeys(std::string_view written) {
    const std::u32string all = codePoints(written);
    std::u32string keys;
    for (std::size_t index = 0; index < all.size(); ++index) {
        if (all[index] != U'[') {
            keys += all[index];
            continue;
        }
        const std::size_t end = all.find(U']', index);
        keys += keyOf(std::u32string_view(all).substr(index + 1, end - index - 1));
        if (end == std::u32string::npos || !isDigraph(keys.back())) {
            throw std::invalid_argument("brackets hold no digraph");
        }
        index = end;
    }
    return keys;
}

} // namespace guesswork::text
