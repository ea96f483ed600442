#pragma once

#include <string>
#include <variant>
#include <vector>

namespace guesswork {

/// One sheet of a workbook. Its first row is the header. Text stays text, whatever it looks like.
struct Table {
    using Cell = std::variant<std::string, int>;

    std::string name;
    std::vector<std::vector<Cell>> rows = {};
};

} // namespace guesswork
