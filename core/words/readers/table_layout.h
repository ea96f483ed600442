#pragma once

#include "core/words/raw_list.h"
#include "core/words/readers/rows.h"

#include <set>
#include <span>

namespace guesswork::words {

/// The first rows of a text. The layout is detected from these alone.
std::vector<Row> sampleRows(std::string_view text, const Dialect& dialect);

/// Whether a cell is a header for words, or for clues, in any supported language.
bool namesWords(std::string_view cell);
bool namesClues(std::string_view cell);

/// The row that names the columns. The rows above it are titles.
std::optional<std::size_t> findHeader(std::span<const Row> sample);

struct ColumnChoice {
    std::vector<Column> columns;
    int word = 1;
    int clue = 0; ///< 0 for none.
};

/// Picks the word and clue columns: by `wanted`, else by `header`, else the first two that hold text rather
/// than numbers or bullets. `ignored` columns are neither offered nor picked.
tl::expected<ColumnChoice, ImportFault> chooseColumns(const Row& header, std::span<const Row> body,
                                                      std::optional<int> wanted,
                                                      const std::set<int>& ignored = {});

} // namespace guesswork::words
