#pragma once

#include "core/text/alphabet.h"

#include <string>
#include <string_view>

namespace guesswork::hangman {

/// Stands for any word, so that it does not give a length away.
inline constexpr std::string_view blank = "_____";

/// The tidied clue, with a blank for `word`, its forms and its compounds, in any case and with any accents
/// that the keys ignore.
std::string withWordBlanked(std::string_view clue, std::string_view word, const text::Alphabet& alphabet);

/// A clue, split into what is drawn large and what is read.
struct ClueParts {
    std::string picture; ///< Up to three emoji that start or end it, or the whole of a short number.
    std::string text;
    bool isNumber = false;

    bool operator==(const ClueParts&) const = default;
};

ClueParts partsOf(std::string_view clue);

} // namespace guesswork::hangman
