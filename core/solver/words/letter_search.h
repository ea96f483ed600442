#pragma once

#include "core/solver/words/shortlist.h"

#include <optional>
#include <stop_token>

namespace guesswork::solver {

/// The unplayed letter found in the most words (ties: the first). Returns nullopt if they contain none.
std::optional<Lexicon::Letter> commonestLetter(const Lexicon& lexicon, const Shortlist& shortlist);

/// The letter that loses the fewest words, as far as a bounded search can tell. It occurs in some word. The
/// search is limited by steps, not time, so the result is the same on every machine.
std::optional<Lexicon::Letter> searchLetter(const Lexicon& lexicon, const Shortlist& shortlist,
                                            int missesLeft, const std::stop_token& stop = {});

} // namespace guesswork::solver
