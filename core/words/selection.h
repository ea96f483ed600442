#pragma once

#include "core/random.h"
#include "core/words/word_filter.h"

namespace guesswork::words {

/// The indices of up to `count` of the entries that `filter` admits, in random order.
std::vector<int> pickEntries(const WordList& list, const WordFilter& filter, int count, Random& random);

/// A list of just those entries, with their pictures. Unless `digraphs`, its alphabet has none.
ListPointer listOfEntries(const WordList& list, const std::vector<int>& entries, std::string name,
                          bool digraphs = true);

} // namespace guesswork::words
