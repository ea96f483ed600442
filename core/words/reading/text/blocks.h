#pragma once

#include "core/words/raw_list.h"

#include <span>

namespace guesswork::words {

/// One line of a document that has a structure of its own: Markdown, or a word processor's.
struct Block {
    enum class Kind { Paragraph, Heading, ListItem, TableHeader, TableRow };
    Kind kind;
    std::string text; ///< Tabs part the cells of a row, and line feeds the paragraphs of a cell.
    int line = 0;
    int depth = 0; ///< How many list items it stands within.
    int table = 0; ///< The rows of one table share a number, which no other table has.
};

/// The eye parts a line where its bold start ends, as in "**otter** a river animal". Plain text shows that
/// with a wide gap, unless a sign or a bracket follows.
std::string withGapAfterBold(std::string line, std::size_t boldBytes);

/// Reads each table, and the other lines as one more.
ReadResult readBlocks(std::span<const Block> blocks, const ReadOptions& options);

} // namespace guesswork::words
