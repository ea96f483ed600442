#pragma once

#include "core/words/reading/tables/table.h"

namespace guesswork::words {

/// Judges each table by itself, and gives the entries of all in the order of the file. The choices that
/// `options` makes for the whole file hold for each table that can follow them.
ReadResult readTables(std::span<const Table> tables, const ReadOptions& options);

inline ReadResult readTable(const Table& table, const ReadOptions& options) {
    return readTables({&table, 1}, options);
}

} // namespace guesswork::words
