#include "core/hangman/typing.h"

#include "core/text/unicode.h"

#include <algorithm>
#include <utility>

namespace guesswork::hangman {

std::vector<std::string> Typing::press(std::string_view typed, const text::Alphabet& alphabet) {
    std::u32string capitals = text::codePoints(typed);
    std::ranges::transform(capitals, capitals.begin(),
                           [&](char32_t each) { return alphabet.writing.capital(each); });
    const std::u32string together = waiting_ + capitals;
    if (!alphabet.digraphsAfter(together).empty()) {
        waiting_ = together;
        return {};
    }
    if (waiting_.empty()) {
        return {std::string(typed)};
    }
    if (alphabet.keys.find(text::keyOf(together)) != std::u32string::npos) {
        waiting_ = together;
        return {finish()};
    }
    const std::string first = finish();
    std::vector<std::string> guesses = press(typed, alphabet);
    guesses.insert(guesses.begin(), first);
    return guesses;
}

std::string Typing::finish() {
    return text::toUtf8(std::exchange(waiting_, {}));
}

} // namespace guesswork::hangman
