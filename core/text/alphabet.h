#pragma once

#include <map>
#include <optional>
#include <string>
#include <string_view>

namespace guesswork::text {

/// The capital letter on a key of the board.
using Key = char32_t;

/// A language's keys, and which written letters each uncovers. docs/programming/languages.md describes the file.
struct Alphabet {
    std::u32string keys;
    std::u32string keysApart;          ///< Foreign letters, shown after a gap.
    std::u32string spellingKeys;       ///< What a setter with only a mouse needs besides the keys.
    std::u32string ignoredMarks;       ///< Accents that do not make another letter, in order.
    std::map<char32_t, Key> uncovered; ///< Capitals that another letter's key uncovers.

    /// The one answer to "which letter is this?", for secrets and guesses alike.
    /// `letter` is one letter, in either case, with any marks after it.
    [[nodiscard]] std::optional<Key> keyFor(std::u32string_view letter) const;

    [[nodiscard]] std::u32string allKeys() const { return keys + keysApart; }

    bool operator==(const Alphabet&) const = default;
};

} // namespace guesswork::text
