#pragma once

#include "core/words/reading/tables/readings.h"

namespace guesswork::words {

/// The table's entries in one reading, with all that is no entry as doubts, and its layout.
RawList entriesOf(const Table& table, const Reading& reading, Extent extent);

} // namespace guesswork::words
