#pragma once

#include "core/text/alphabet.h"

#include <vector>

namespace guesswork::text {

/// A tile or a letter break, as shown to someone who checks how a word splits.
struct Piece {
    enum class Kind {
        Single,
        Shortened, ///< The first half of a doubled digraph.
        Digraph,
        Break,
    };
    Kind kind;
    std::u32string face;
    /// The word with this digraph parted, or with this break taken out. Empty for a single character.
    std::string toggled = {};
};

/// Empty if the alphabet cannot spell the word.
std::vector<Piece> piecesOf(std::string_view word, const Alphabet& alphabet);

} // namespace guesswork::text
