#pragma once

#include <string>
#include <string_view>

namespace guesswork::hangman {

/// Stands for any word, so that it does not give a length away.
inline constexpr std::string_view blank = "_____";

/// The tidied clue, with a blank for each of its words that holds `word`, whatever the case, accents
/// or endings. A secret of up to three letters counts only at the start of a word: "ox" is not in "box".
std::string withWordBlanked(std::string_view clue, std::string_view word);

/// A clue, split into what is drawn large and what is read.
struct ClueParts {
    std::string picture; ///< Up to three emoji that start or end it, or the whole of a short number.
    std::string text;
    bool isNumber = false;

    bool operator==(const ClueParts&) const = default;
};

ClueParts partsOf(std::string_view clue);

} // namespace guesswork::hangman
