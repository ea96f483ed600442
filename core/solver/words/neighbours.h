#pragma once

#include "core/hangman/view.h"
#include "core/solver/words/lexicon.h"

#include <optional>
#include <vector>

namespace guesswork::solver {

/// Fallback for a word that is not in the lexicon: the unplayed letter most likely to be on a hidden tile,
/// judging by what lies between the same neighbours in known words. Returns nullopt if all are played.
std::optional<Lexicon::Letter> likeliestByNeighbours(const Lexicon& lexicon, const hangman::View& view,
                                                     const std::vector<bool>& played);

} // namespace guesswork::solver
