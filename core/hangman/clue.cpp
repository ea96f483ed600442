#include "core/hangman/clue.h"

#include "core/text/spelling.h"
#include "core/text/unicode.h"

#include <algorithm>
#include <vector>

namespace guesswork::hangman {
namespace {

constexpr std::size_t longestShortWord = 3;
constexpr char32_t gap = U' ';

/// One plain capital for each letter and a gap for anything else, so that places stay comparable.
std::u32string skeleton(const std::vector<std::u32string>& characters) {
    std::u32string bones;
    for (const std::u32string& character : characters) {
        const char32_t base = text::decomposed(character).front();
        bones += text::isLetter(base) && !text::isPunctuation(base) ? text::capital(base) : gap;
    }
    return bones;
}

/// Where the whole words end that spell `word` from `start` on, or 0 if they do not.
std::size_t endOfMatch(const std::u32string& clue, std::size_t start, const std::u32string& word) {
    std::size_t place = start;
    for (const char32_t letter : word) {
        if (letter == gap) { // "ice-cream" is also "ice cream" and "icecream".
            place += place < clue.size() && clue[place] == gap ? 1 : 0;
        } else if (place < clue.size() && clue[place] == letter) {
            ++place;
        } else {
            return 0;
        }
    }
    while (place < clue.size() && clue[place] != gap) {
        ++place;
    }
    return place;
}

} // namespace

std::string withWordBlanked(std::string_view clue, std::string_view word) {
    std::u32string sought = skeleton(text::characters(text::withoutLetterBreaks(std::string(word))));
    sought.erase(0, sought.find_first_not_of(gap));
    sought.erase(sought.find_last_not_of(gap) + 1);
    const auto characters = text::characters(clue);
    const std::u32string bones = skeleton(characters);

    std::string blanked;
    std::size_t copied = 0;
    const auto copyUpTo = [&](std::size_t end) {
        for (; copied < end; ++copied) {
            blanked += text::toUtf8(characters[copied]);
        }
    };
    std::size_t wordStart = 0;
    for (std::size_t place = 0; place < bones.size() && !sought.empty(); ++place) {
        if (bones[place] == gap) {
            wordStart = place + 1;
        } else if (place >= copied && (place == wordStart || sought.size() > longestShortWord)) {
            if (const std::size_t end = endOfMatch(bones, place, sought)) {
                copyUpTo(wordStart);
                blanked += blank;
                copied = end;
            }
        }
    }
    copyUpTo(characters.size());
    return blanked;
}

ClueParts partsOf(std::string_view clue) {
    constexpr std::size_t longestNumber = 4;
    if (clue.size() <= longestNumber && clue.find_first_not_of("0123456789") == std::string_view::npos) {
        return {std::string(clue), {}, true};
    }
    const std::u32string all = text::codePoints(clue);
    const auto endOfEmoji = [&all](std::size_t place) {
        constexpr int mostEmoji = 3;
        for (int count = 0; count < mostEmoji; ++count) {
            place += text::emojiLength(std::u32string_view(all).substr(place));
        }
        return place;
    };
    for (std::size_t start = 0; start < all.size(); ++start) {
        const std::size_t end = endOfEmoji(start);
        if (end > start && (start == 0 || end == all.size())) {
            return {text::toUtf8(all.substr(start, end - start)),
                    text::tidy(text::toUtf8(all.substr(0, start) + all.substr(end)))};
        }
        start = std::max(start + 1, end) - 1;
    }
    return {{}, std::string(clue)};
}

} // namespace guesswork::hangman
