#pragma once

#include <algorithm>
#include <string>
#include <string_view>
#include <vector>

namespace guesswork {

/// The names in a table of rule sets, strategies, levels or boards.
std::vector<std::string> namesIn(const auto& table) {
    std::vector<std::string> names(table.size());
    std::ranges::transform(table, names.begin(), [](const auto& row) { return std::string(row.name); });
    return names;
}

/// `name` must be one of namesIn(table).
const auto& rowNamed(const auto& table, std::string_view name) {
    return table.at(std::ranges::find(table, name, [](const auto& row) { return row.name; }) - table.begin());
}

} // namespace guesswork
