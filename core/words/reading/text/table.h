#pragma once

#include "core/words/raw_list.h"
#include "core/words/reading/text/rows.h"

namespace guesswork::words {

/// The rows of a file of any kind, and what the file itself says about them.
struct Table {
    std::function<void(const RowVisitor&)> scan;
    std::size_t mostRows = 0;
    /// The separator of a typed or unquoted text. A clue that holds one arrives as several cells.
    std::optional<char> separator = {};
    bool hasSpacedCommas = false; ///< People put a space after a comma, and programs that write cards do not.
    bool isAlignedBySpaces = false;
    int headerLine = 0; ///< A row that is laid out as a header. It is reported unless that is sure.
    /// Names of columns that are no row of the file, such as the keys of JSON. If set, no row is a header.
    std::optional<Row> names = {};
};

Table tableOf(std::string_view text, const Dialect& dialect);

/// Finds the titles, the header and the columns, and reads the entries.
ReadResult readTable(const Table& table, const ReadOptions& options);

} // namespace guesswork::words
