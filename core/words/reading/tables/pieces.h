#pragma once

#include "core/words/reading/tables/table.h"

namespace guesswork::words {

/// The words of a cell such as "otter, badger, heron", or of one with a short paragraph for each. Empty for
/// any other cell.
std::vector<std::string_view> seriesIn(std::string_view cell);

/// Reads every cell as a word: visits a row for each, with the word and any clue of its own as two cells.
bool visitPieces(const Row& row, const RowVisitor& visit);

} // namespace guesswork::words
