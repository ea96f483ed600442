#pragma once

#include <algorithm>
#include <functional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace guesswork::words {

struct Row {
    std::vector<std::string> cells;
    int line = 0;
    bool isHeading = false; ///< The file says so itself, as Markdown's "#" does.
    bool hasLabel = false;  ///< The first cell names a group, and the others are its words.
    bool gapBefore = false; ///< A blank line or a heading.
    bool gapAfter = false;

    /// Empty past the end of the row. `column` counts from 1.
    [[nodiscard]] std::string_view at(int column) const {
        return column >= 1 && column <= std::ssize(cells) ? std::string_view(cells[column - 1])
                                                          : std::string_view();
    }
    [[nodiscard]] int filled() const;
    /// The cells that are filled, as one text.
    [[nodiscard]] std::string text() const;
};

/// Returns false to stop.
using RowVisitor = std::function<bool(const Row&)>;

/// How to split a text into rows and cells.
struct Dialect {
    char separator = '\t';
    bool quoted = true;        ///< With CSV's quoting.
    bool hashComments = false; ///< Lines that start with "#" are no rows at all.
    bool splitsLines = false;  ///< A line without the separator may have a dash or the like before its clue.
    bool splitsDoubtfully = false; ///< Even at signs that could be part of a word, since most lines have one.
    bool splitsAtNumbers = false;  ///< Most lines are like "tres 3", so this is not "Week 3".
    bool hasLabels = false;        ///< Lines such as "Week 2: otter, badger".
};

/// Calls `visit` with each row that is not blank.
void scanRows(std::string_view text, const Dialect& dialect, const RowVisitor& visit);

/// Whether `test` holds for more than `share` of the rows.
template <typename Test>
bool holdsForMost(std::span<const Row> rows, Test test, double share = 0.5) {
    return static_cast<double>(std::ranges::count_if(rows, test)) > share * static_cast<double>(rows.size());
}

} // namespace guesswork::words
