#include "core/hangman/secret.h"

namespace guesswork::hangman {

tl::expected<text::Spelling, SecretFault> spellSecret(std::string_view word, const text::Alphabet& alphabet,
                                                      const Rules& rules) {
    using enum SecretFault::Reason;
    auto spelling = text::spell(word, alphabet);
    if (!spelling) {
        const bool foreign = spelling.error().reason == text::Unspellable::Reason::NotInAlphabet;
        return tl::unexpected(SecretFault{foreign ? NotInAlphabet : NotALetter, spelling.error().character});
    }
    const int letters = text::letterCount(*spelling);
    if (letters == 0) {
        return tl::unexpected(SecretFault{NoLetters});
    }
    // A digraph alone is two characters, so every word that is valid without digraphs is valid with them.
    if (std::ssize(*spelling) < classicLength.least && !text::isDigraph(*spelling->front().key)) {
        return tl::unexpected(SecretFault{TooShort});
    }
    if (std::ssize(*spelling) > classicLength.most) {
        return tl::unexpected(SecretFault{TooLong});
    }
    if (!rules.allows(letters)) {
        return tl::unexpected(SecretFault{NotSixLetters, {}, letters});
    }
    return std::move(*spelling);
}

} // namespace guesswork::hangman
