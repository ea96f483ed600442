#pragma once

#include "core/hangman/view.h"
#include "core/solver/words/lexicon.h"

namespace guesswork::solver {

struct Dodge {
    int entry = 0;  ///< The new secret word.
    int before = 0; ///< Words still possible before the guess.
    int after = 0;  ///< Words still possible after it.

    bool operator==(const Dodge&) const = default;
};

/// "Evil hangman": switches to another word that is consistent with `view`. Prefers one that misses
/// `guessed`, then one that leaves the most words possible, then one that reveals the fewest tiles.
/// Throws std::invalid_argument if no word of the lexicon fits the view.
Dodge dodge(const Lexicon& lexicon, const hangman::View& view, text::Key guessed);

} // namespace guesswork::solver
