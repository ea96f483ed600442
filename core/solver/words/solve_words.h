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
    Commonest, ///< The baseline: the letter found in the most remaining words.
};

/// Plays every entry with the list known to the solver; the `misses`-th miss loses. `threads` = 0 uses every
/// core. The totals do not depend on the number of threads.
WordTotals solveWords(const Lexicon& lexicon, int misses, int threads = 0,
                      LetterStrategy strategy = LetterStrategy::Search);

} // namespace guesswork::solver
