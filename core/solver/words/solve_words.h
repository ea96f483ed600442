#pragma once

#include "core/solver/words/lexicon.h"

namespace guesswork::solver {

struct WordTotals {
    int words = 0;
    int won = 0;

    bool operator==(const WordTotals&) const = default;
};

enum class LetterStrategy {
    Search,    ///< What adviseLetter() says.
    Commonest, ///< The letter that most of the words left hold: the baseline.
};

/// Plays every entry, knowing the list; the `misses`-th miss loses. With `threads` at 0 it uses every
/// core. The totals do not depend on the threads.
WordTotals solveWords(const Lexicon& lexicon, int misses, int threads = 0,
                      LetterStrategy strategy = LetterStrategy::Search);

} // namespace guesswork::solver
