#pragma once

#include "core/hangman/rules.h"
#include "core/text/spelling.h"

#include <tl/expected.hpp>

#include <string>
#include <string_view>

namespace guesswork::hangman {

struct Secret {
    std::string word;
    std::string clue;

    bool operator==(const Secret&) const = default;
};

/// Why a word cannot be the secret.
struct SecretFault {
    enum class Reason {
        NoLetters,
        NotALetter,
        NotInAlphabet,
        TooShort,
        TooLong,
        NotSixLetters, ///< Its only fault: Classic rules would take the word.
    };
    Reason reason;
    std::string character = {}; ///< For NotALetter and NotInAlphabet.
    int letters = 0;            ///< For NotSixLetters.

    bool operator==(const SecretFault&) const = default;
};

/// Checks a word against the rules. Whatever passes can be won with the keys of `alphabet`.
tl::expected<text::Spelling, SecretFault> spellSecret(std::string_view word, const text::Alphabet& alphabet,
                                                      const Rules& rules);

} // namespace guesswork::hangman
