#pragma once

#include "core/words/word_list.h"

#include <string_view>
#include <vector>

namespace guesswork::words {

/// Gives an entry for each deletion in "{{c1::Paris::a city}} is in France", with the rest as its clue.
/// Deletions may stand within others. In a text with very many, a clue is only the words around its gap.
std::vector<Entry> clozeCards(std::string_view field);

} // namespace guesswork::words
