#pragma once

#include "core/hangman/view.h"
#include "core/solver/words/lexicon.h"

namespace guesswork::solver {

struct Dodge {
    int entry = 0;  ///< The word to hold now.
    int before = 0; ///< Words still possible before the guess.
    int after = 0;  ///< And after it.

    bool operator==(const Dodge&) const = default;
};

/// The setter that changes its word without ever lying. It picks a word that gives every answer in `view`:
/// one that misses `guessed` if any does, else one that keeps most words possible and then shows least.
/// Throws std::invalid_argument if no word of the lexicon fits the view.
Dodge dodge(const Lexicon& lexicon, const hangman::View& view, text::Key guessed);

} // namespace guesswork::solver
