#pragma once

#include "core/words/raw_list.h"

#include <span>

namespace guesswork::words {

/// One line of a document that has a structure of its own: Markdown, or a word processor's.
struct Block {
    enum class Kind { Paragraph, Heading, ListItem, TableHeader, TableRow };
    Kind kind;
    std::string text; ///< A table's cells are separated by tabs.
    int line = 0;
};

/// Reads the tables and lists, or else the paragraphs. What is not read is reported as headings.
ReadResult readBlocks(std::span<const Block> blocks, const ReadOptions& options);

} // namespace guesswork::words
