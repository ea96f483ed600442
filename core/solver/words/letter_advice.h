#pragma once

#include "core/hangman/view.h"
#include "core/solver/strength.h"
#include "core/solver/words/lexicon.h"

#include <optional>
#include <stop_token>
#include <vector>

namespace guesswork::solver {

struct LetterAdvice {
    text::Key key = 0;
    int wordsLeft = 0; ///< Zero if no word fits; the key is then guessed from letter statistics.
    int holding = 0;   ///< How many of those contain the key. A commoner key may still lose more games.

    bool operator==(const LetterAdvice&) const = default;
};

/// The key to play next, or nullopt if every key has been played. The result is deterministic unless the
/// search is cancelled, in which case it is the best key found so far.
std::optional<LetterAdvice> adviseLetter(const Lexicon& lexicon, const hangman::View& view,
                                         const std::stop_token& stop = {});

/// A weaker player's key. At medium strength it knows which letters go together, but no words. At easy
/// strength it knows only which letters are common, and picks one of those by chance.
std::optional<LetterAdvice> casualLetter(const Lexicon& lexicon, const hangman::View& view,
                                         const Opponent& opponent);

} // namespace guesswork::solver
