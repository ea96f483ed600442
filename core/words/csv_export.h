#pragma once

#include "core/words/word_list.h"

#include <span>
#include <string>
#include <string_view>

namespace guesswork::words {

/// CSV that spreadsheets open as it is: UTF-8 with a byte order mark, a header, and CRLF. A cell that
/// they would run as a formula gets an apostrophe in front.
std::string toCsv(std::span<const Entry> entries);

/// A cell as it was before toCsv() guarded it.
std::string_view withoutFormulaGuard(std::string_view cell);

} // namespace guesswork::words
