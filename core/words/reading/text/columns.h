#pragma once

#include "core/words/raw_list.h"
#include "core/words/reading/text/rows.h"

#include <span>

namespace guesswork::words {

/// Picks the columns of words and clues: by `options`, else by `header`, else by what the rows of `body`
/// hold.
tl::expected<Layout, ImportFault> chooseColumns(const Row& header, std::span<const Row> body,
                                                const ReadOptions& options);

} // namespace guesswork::words
