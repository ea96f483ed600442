#include "core/hangman/clue.h"

#include "core/text/spelling.h"
#include "core/text/unicode.h"
#include "core/text/word_forms.h"

#include <algorithm>
#include <span>
#include <vector>

namespace guesswork::hangman {
namespace {

struct ClueWord {
    std::u32string letters; ///< Small, and as the keys tell them apart.
    std::size_t start;      ///< In characters.
    std::size_t end;
};

std::vector<ClueWord> wordsOf(const std::vector<std::u32string>& characters, const text::Alphabet& alphabet) {
    std::vector<ClueWord> words;
    for (std::size_t place = 0; place < characters.size(); ++place) {
        const std::u32string& character = characters[place];
        const bool follows = !words.empty() && words.back().end == place;
        if (text::isLetter(character.front()) && !text::isPunctuation(character.front())) {
            if (!follows) {
                words.push_back({{}, place, place});
            }
            const auto key = alphabet.keyFor(character);
            words.back().letters += text::small(key ? *key : text::capital(character.front()));
            ++words.back().end;
        } else if (follows && character.front() == text::middleDot && words.back().letters.back() == U'l') {
            ++words.back().end; // "col" is no word of "col·legi".
        }
    }
    return words;
}

/// How many words at the start of `clue` give the secret away. Any word of a phrase may be inflected, and
/// "ice-cream" is also "icecream".
std::size_t wordsTelling(std::span<const ClueWord> clue, std::span<const ClueWord> secret,
                         const std::u32string& joined, const text::WordForms& forms) {
    const auto areForms = [&forms](const ClueWord& one, const ClueWord& other) {
        return forms.isFormOf(one.letters, other.letters);
    };
    if (secret.size() > 1 && clue.size() >= secret.size() &&
        std::ranges::equal(clue.first(secret.size()), secret, areForms)) {
        return secret.size();
    }
    return forms.holds(clue.front().letters, joined) ? 1 : 0;
}

} // namespace

std::string withWordBlanked(std::string_view clue, std::string_view word, const text::Alphabet& alphabet) {
    const auto characters = text::characters(clue);
    const std::vector<ClueWord> words = wordsOf(characters, alphabet);
    const std::vector<ClueWord> secret =
        wordsOf(text::characters(text::withoutLetterBreaks(std::string(word))), alphabet);
    std::u32string joined;
    for (const ClueWord& each : secret) {
        joined += each.letters;
    }

    std::u32string blanked;
    std::size_t copied = 0;
    const auto copyUpTo = [&](std::size_t end) {
        for (; copied < end; ++copied) {
            blanked += characters[copied];
        }
    };
    for (std::span rest(words); !rest.empty() && !secret.empty();) {
        const std::size_t telling =
            wordsTelling(rest, secret, joined, text::WordForms::of(alphabet.language));
        if (telling > 0) {
            copyUpTo(rest.front().start);
            blanked.append(blank.begin(), blank.end());
            copied = rest[telling - 1].end;
        }
        rest = rest.subspan(std::max<std::size_t>(telling, 1));
    }
    copyUpTo(characters.size());
    return text::toUtf8(blanked);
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
