#pragma once

#include "core/solver/words/shortlist.h"

#include <optional>
#include <stop_token>

namespace guesswork::solver {

/// The unplayed letter that most of the words hold, and of those the first. None if they hold none.
std::optional<Lexicon::Letter> commonestLetter(const Lexicon& lexicon, const Shortlist& shortlist);

/// The letter that loses fewest of the words, as far as a bounded search can tell; some word holds it.
/// The bound counts steps, not time, so every machine chooses alike.
std::optional<Lexicon::Letter> searchLetter(const Lexicon& lexicon, const Shortlist& shortlist,
                                            int missesLeft, const std::stop_token& stop = {});

} // namespace guesswork::solver
