#pragma once

#include <map>
#include <optional>
#include <string>
#include <string_view>

namespace guesswork::text {

/// The capital letter on a key of the board.
using Key = char32_t;

/// A language's keys and the letters that each uncovers. File format: docs/programming/languages.md.
struct Alphabet {
    std::u32string keys;
    std::u32string keysApart;          ///< Foreign letters, shown after a gap.
    std::u32string spellingKeys;       ///< Extra on-screen keys for entering a secret with the mouse.
    std::u32string ignoredMarks;       ///< Accents that do not make a different letter, sorted.
    std::map<char32_t, Key> uncovered; ///< Capitals that another letter's key uncovers.

    /// Maps a letter to its key. Secrets and guesses both go through this, so they always agree.
    /// `letter` is one letter, in either case, with any marks after it.
    [[nodiscard]] std::optional<Key> keyFor(std::u32string_view letter) const;

    [[nodiscard]] std::u32string allKeys() const { return keys + keysApart; }

    bool operator==(const Alphabet&) const = default;
};

} // namespace guesswork::text
