#pragma once

#include <functional>
#include <string>
#include <string_view>
#include <vector>

namespace guesswork::words {

struct Row {
    std::vector<std::string> cells;
    int line = 0;

    /// Empty past the end of the row. `column` counts from 1.
    [[nodiscard]] std::string_view at(int column) const {
        return column >= 1 && column <= std::ssize(cells) ? std::string_view(cells[column - 1])
                                                          : std::string_view();
    }
    [[nodiscard]] int filled() const;
};

/// How to split a text into rows and cells.
struct Dialect {
    /// One character is parsed with CSV quoting. A longer separator, such as " - ", splits a line once.
    std::string separator = "\t";
    bool hashComments = false;
};

/// Calls `visit` with each row that is not blank, until it returns false.
void scanRows(std::string_view text, const Dialect& dialect, const std::function<bool(const Row&)>& visit);

/// The separator that comes first in most of the opening lines.
std::string separatorOf(std::string_view text);

} // namespace guesswork::words
