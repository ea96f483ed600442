#include "core/words/word_list.h"

#include "core/hash.h"
#include "core/text/unicode.h"

#include <algorithm>

namespace guesswork::words {

std::optional<hangman::SecretFault> measure(Entry& entry, const text::Alphabet& alphabet) {
    const auto spelling = hangman::spellSecret(entry.word, alphabet, hangman::Rules::classic());
    if (!spelling) {
        return spelling.error();
    }
    const int letters = text::letterCount(*spelling);
    const auto hasDigraph = [](const text::Glyph& glyph) { return text::isDigraph(glyph.key.value_or(0)); };
    int characters = letters;
    if (std::ranges::any_of(*spelling, hasDigraph)) { // The word must also be valid with its digraphs split.
        const auto split = text::characters(text::withoutLetterBreaks(entry.word));
        if (std::ssize(split) > hangman::classicLength.most) {
            return hangman::SecretFault{hangman::SecretFault::Reason::TooLong};
        }
        characters += static_cast<int>(std::ssize(split) - std::ssize(*spelling));
    }
    entry.letters = static_cast<std::uint8_t>(letters);
    entry.joinedLetters = static_cast<std::uint8_t>(characters - letters);
    return std::nullopt;
}

std::uint16_t Images::add(std::string_view base64) {
    if (base64.empty() || all_.size() == most) {
        return 0;
    }
    all_.push_back(std::make_shared<const std::string>(base64));
    return static_cast<std::uint16_t>(all_.size());
}

OwnList::OwnList(ListPointer list, std::string keptId) : words(std::move(list)) {
    std::uint64_t hash = fnv1a(text::tidy(words->name) + '\n' + words->language);
    for (const Entry& entry : words->entries) {
        hash = fnv1a('\n' + entry.word + '\t' + entry.clue + words->images.fieldOf(entry), hash);
    }
    id = {words->name, std::to_string(hash), std::move(keptId)};
}

} // namespace guesswork::words
