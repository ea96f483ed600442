#pragma once

#include "core/words/reading/text/blocks.h"

/// What the readers of docx, odt and HTML share. All of it may throw an ImportFault.
namespace guesswork::words {

/// A few bytes can ask for a million copies of something, so the limit on size also holds for what is made.
class WorkLimit {
public:
    /// Throws TooLarge once more than mostBytes have been spent.
    void spend(std::size_t bytes, std::size_t times = 1);

private:
    std::size_t left_ = mostBytes;
};

using Blocks = std::vector<Block>;

struct GridCell {
    Blocks content;
    int columns = 1;
    int rows = 1; ///< More only where the rows below leave the cell out, as in HTML.
};

struct GridRow {
    std::vector<GridCell> cells;
    bool isHeader = false;
};

/// Turns the paragraphs, tables and boxes of one document into blocks.
class Composer {
public:
    /// Adds a block for each line. Tabs that only indent or align become one tab between two texts.
    void addParagraph(Blocks& to, Block::Kind kind, std::string_view text, int depth = 0);
    /// A merged cell has its text in its first place. A table within a cell follows as a table of its own,
    /// and a table of one cell is only a frame round its content.
    void addTable(Blocks& to, std::vector<GridRow> rows);
    /// A text box stands apart from the text around it, so its paragraphs share a number as a table's rows
    /// do.
    void addBox(Blocks& to, Blocks content);
    /// Takes the whole document. One or two boxes of a single line are labels on the page, so they become
    /// headings. More of them are cards.
    [[nodiscard]] Blocks finished(Blocks blocks) const;

    WorkLimit limit;

private:
    void add(Blocks& to, Block block);

    std::vector<int> boxesOfOneLine_;
    int tables_ = 0;
    std::size_t blocks_ = 0;
};

void moveBlocks(Blocks& from, Blocks& to);

} // namespace guesswork::words
