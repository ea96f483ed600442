#pragma once

#include "core/hangman/view.h"
#include "core/solver/words/lexicon.h"

#include <optional>
#include <stop_token>

namespace guesswork::solver {

struct LetterAdvice {
    text::Key key = 0;
    int wordsLeft = 0; ///< Zero if no word fits: the key is then a guess from how words are spelt.
    int holding = 0;   ///< How many of those hold the key. Another key may be commoner and yet lose more.

    bool operator==(const LetterAdvice&) const = default;
};

/// The key to play next; none only when every key has been played. The same view always gets the same
/// advice, unless `stop` cuts the search short, which gives the best key found so far.
std::optional<LetterAdvice> adviseLetter(const Lexicon& lexicon, const hangman::View& view,
                                         const std::stop_token& stop = {});

} // namespace guesswork::solver
