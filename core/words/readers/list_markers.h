#pragma once

#include <string_view>

namespace guesswork::words {

/// `cell` without a leading bullet or number such as "•", "- ", "3." or "b)".
/// "3 " and "b. " may be part of the text ("3 little pigs"), so they are removed only if `doubtfulToo`.
std::string_view withoutListMarker(std::string_view cell, bool doubtfulToo);

} // namespace guesswork::words
