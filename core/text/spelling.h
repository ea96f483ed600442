#pragma once

#include "core/text/alphabet.h"

#include <tl/expected.hpp>

#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace guesswork::text {

/// What one tile holds: a letter with its accents, a digraph, a space or a punctuation mark.
struct Glyph {
    std::u32string face;    ///< As the word is spelt, but in capitals.
    std::optional<Key> key; ///< Unset for a space or punctuation.

    /// Whether it is the first half of a doubled digraph: the S of SSZ, whose key is SZ.
    [[nodiscard]] bool isShortened() const { return key && isDigraph(*key) && face.size() == 1; }
    /// The face, or for a shortened digraph all of its letters.
    [[nodiscard]] std::u32string inFull() const { return isShortened() ? lettersOf(*key) : face; }

    bool operator==(const Glyph&) const = default;
};

using Spelling = std::vector<Glyph>;

struct Unspellable {
    enum class Reason { NotALetter, NotInAlphabet };
    Reason reason;
    std::string character;

    bool operator==(const Unspellable&) const = default;
};

/// Spaces and the punctuation of words and sentences: part of a secret, but never guessed.
bool isPunctuation(char32_t character);

/// Splits tidied text into characters, each with the marks and the non-joiner that follow it.
std::vector<std::u32string> characters(std::string_view utf8);

/// Finds the key for every letter of `utf8`. The error names the first character without a key.
tl::expected<Spelling, Unspellable> spell(std::string_view utf8, const Alphabet& alphabet);

/// Text that spell() splits into just these faces, with a letter break wherever one is needed. Only a
/// shortened digraph needs its key.
std::string joinFaces(const Spelling& spelling, const Alphabet& alphabet);

/// The word as it is read, without letter breaks.
std::string withoutLetterBreaks(std::string word);

int letterCount(const Spelling& spelling);

} // namespace guesswork::text
