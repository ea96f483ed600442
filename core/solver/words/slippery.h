#pragma once

#include "core/hangman/view.h"
#include "core/random.h"
#include "core/solver/words/lexicon.h"

namespace guesswork::solver {

struct Dodge {
    int entry = 0;  ///< The new secret word.
    int before = 0; ///< Words still possible before the guess.
    int after = 0;  ///< Words still possible after it.

    bool operator==(const Dodge&) const = default;
};

/// "Evil hangman": switches to another word that is consistent with `view`. The answer is drawn by chance,
/// and strongly favours a miss and leaving many words possible. A miss that wins the game is always taken.
/// Throws std::invalid_argument if no word of the lexicon fits the view.
Dodge dodge(const Lexicon& lexicon, const hangman::View& view, text::Key guessed, Random& random);

} // namespace guesswork::solver
