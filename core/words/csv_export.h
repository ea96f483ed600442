#pragma once

#include "core/words/word_list.h"

#include <span>
#include <string>
#include <string_view>

namespace guesswork::words {

/// CSV that spreadsheets open directly: UTF-8 with a byte order mark, a header, and CRLF. A cell that would
/// be run as a formula is prefixed with an apostrophe.
std::string toCsv(std::span<const Entry> entries);

/// Removes the apostrophe that toCsv() adds to formula-like cells.
std::string_view withoutFormulaGuard(std::string_view cell);

} // namespace guesswork::words
