#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace guesswork::markbook {

/// The names in a typed or pasted list: one on each line, or all on one with commas. Of a spreadsheet's
/// cells, the heading and the columns that hold something else are left out.
std::vector<std::string> pupilsListedIn(std::string_view list);

} // namespace guesswork::markbook
