#pragma once

#include "core/text/writing.h"

#include <map>
#include <optional>
#include <string>
#include <string_view>

namespace guesswork::text {

/// More keys than this cannot be read on a board.
inline constexpr int mostKeys = 72;

/// Written between two letters, it keeps them from being taken for a digraph: köz|ség.
inline constexpr char32_t letterBreak = U'|';
inline constexpr char32_t middleDot = U'·';

/// A language's keys and the letters that each uncovers. File format: docs/programming/languages.md.
struct Alphabet {
    std::u32string keys;
    std::u32string keysApart;          ///< Foreign letters, shown after a gap.
    std::u32string spellingKeys;       ///< Extra on-screen keys for entering a secret with the mouse.
    std::u32string ignoredMarks;       ///< Accents that do not make a different letter, sorted.
    std::map<char32_t, Key> uncovered; ///< Capitals that another letter's key uncovers.
    Writing writing;
    bool shortensDoubles = false; ///< A doubled digraph repeats only its first letter: SSZ, not SZSZ.
    bool joinsMiddleDot = false;  ///< The dot shares the tile of the L before it.
    std::string language = {};    ///< The code of its file in resources/alphabets. Empty if it has none.

    /// Maps a letter to its key. Secrets and guesses both go through this, so they always agree.
    /// `letter` is one letter, in either case, with any marks after it.
    [[nodiscard]] std::optional<Key> keyFor(std::u32string_view letter) const;

    [[nodiscard]] std::u32string allKeys() const { return keys + keysApart; }
    [[nodiscard]] bool hasDigraphs() const;
    [[nodiscard]] bool allowsLetterBreak() const { return spellingKeys.ends_with(letterBreak); }
    /// The digraphs that are longer than `capitals` and start with them.
    [[nodiscard]] std::u32string digraphsAfter(std::u32string_view capitals) const;

    /// Itself, or unless `digraphs`, the alphabet in which their letters have a tile each.
    [[nodiscard]] Alphabet withDigraphs(bool digraphs) const;
    /// With a tile for every character, even the middle dot, as the console and game codes count them.
    [[nodiscard]] Alphabet byCharacter() const;

    bool operator==(const Alphabet&) const = default;
};

} // namespace guesswork::text
