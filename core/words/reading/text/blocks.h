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

/// Reads the tables and lists, or else the paragraphs. What is not read is reported as headings.
ReadResult readBlocks(std::span<const Block> blocks, const ReadOptions& options);

} // namespace guesswork::words
