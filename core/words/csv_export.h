#pragma once

#include "core/table.h"
#include "core/words/word_list.h"

#include <span>
#include <string>
#include <string_view>

namespace guesswork::words {

/// In quotes. Text that a spreadsheet would run as a formula is prefixed with an apostrophe.
std::string csvCell(const std::string& cell);

/// CSV that spreadsheets open directly: UTF-8 with a byte order mark, a header, and CRLF.
std::string toCsv(const Table& table);
std::string toCsv(std::span<const Entry> entries);

/// The same cells, for a workbook.
Table tableOf(const std::string& name, std::span<const Entry> entries);

/// Removes the apostrophe that csvCell() adds to formula-like cells.
std::string_view withoutFormulaGuard(std::string_view cell);

} // namespace guesswork::words
