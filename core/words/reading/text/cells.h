#pragma once

#include "core/words/reading/text/rows.h"

namespace guesswork::words {

/// Parts the row that starts with `line` into its cells. Returns how many more lines of `rest` a quoted cell
/// took.
int readCells(std::string_view line, std::string_view& rest, const Dialect& dialect, Row& row);

/// The place where a word plainly ends with no sign, as in "otter (n.) it swims", "tres 3" or "cat 猫".
std::optional<std::size_t> endOfWordIn(std::string_view line);

/// The start of the next number in "1. otter 2. badger".
std::optional<std::size_t> nextNumberIn(std::string_view line);

} // namespace guesswork::words
