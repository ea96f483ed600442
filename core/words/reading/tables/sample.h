#pragma once

#include "core/words/reading/tables/table.h"
#include "core/words/reading/tables/traits.h"

namespace guesswork::words {

inline constexpr int mostColumns = 256;

/// A row with the traits of its cells.
struct Described {
    Row row;
    std::vector<Traits> cells;
    std::vector<Traits> below; ///< Of each line up to its first sign.
    double share = 1;          ///< Of its line. Rows that share a line weigh one together.

    /// Those of an empty cell past the end of the row. `column` counts from 1.
    [[nodiscard]] const Traits& at(int column) const;
};

/// The opening rows of one cut, by which a table is judged.
class Sample {
public:
    /// `scan` gives the rows to its visitor, which stops it when it has enough.
    explicit Sample(const std::function<void(const RowVisitor&)>& scan);

    [[nodiscard]] std::span<const Described> rows() const { return rows_; }
    [[nodiscard]] int width() const { return static_cast<int>(marked_.size()); }
    /// How many cells most rows have, of those that have several.
    [[nodiscard]] int usualWidth() const { return usualWidth_; }
    /// Whether most of the column is numbered or has bullets.
    [[nodiscard]] bool isMarked(int column) const {
        return column >= 1 && column <= width() && marked_[column - 1];
    }
    /// How many rows, of how many, are one cell.
    [[nodiscard]] std::pair<int, int> rowsNotParted() const { return {wholeRows_, plainRows_}; }
    [[nodiscard]] Described described(Row row) const;

private:
    void compareCells(int column);
    void compareLinesBelow();

    std::vector<Described> rows_;
    std::vector<bool> marked_;
    int wholeRows_ = 0;
    int plainRows_ = 0;
    int usualWidth_ = 2;
};

} // namespace guesswork::words
