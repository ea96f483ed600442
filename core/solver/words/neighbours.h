#pragma once

#include "core/hangman/view.h"
#include "core/solver/words/lexicon.h"

#include <optional>
#include <vector>

namespace guesswork::solver {

/// For a word that is not in the lexicon: the unplayed letter likeliest to be on a hidden tile, going by
/// what stands between the same neighbours in the words that are. None if every letter has been played.
std::optional<Lexicon::Letter> likeliestByNeighbours(const Lexicon& lexicon, const hangman::View& view,
                                                     const std::vector<bool>& played);

} // namespace guesswork::solver
