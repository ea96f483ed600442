#pragma once

#include "core/words/reading/office/archive.h"
#include "core/words/reading/text/blocks.h"

#include <functional>

/// What each office format gives to office.cpp. Like Archive, all of it may throw an ImportFault.
namespace guesswork::words {

/// A sheet as tab-separated text, with a line for each row. It keeps to the size limit, however often a file
/// repeats a cell.
class SheetText {
public:
    /// Rows and columns count from 1, and cells come in reading order. Empty cells may be left out.
    void put(int row, int column, std::string_view text);
    [[nodiscard]] const std::string& text() const { return text_; }

private:
    std::string text_;
    int row_ = 1;
    int column_ = 1;
};

struct WorkbookSheet {
    std::string name;
    bool isHidden = false;
    std::function<SheetText()> read;
};

std::vector<WorkbookSheet> xlsxSheets(Archive& archive);
std::vector<Block> docxBlocks(Archive& archive);

/// Both take the element inside OpenDocument's <office:body>.
std::vector<WorkbookSheet> odsSheets(const pugi::xml_node& spreadsheet);
std::vector<Block> odtBlocks(const pugi::xml_node& text);

/// Adds a paragraph, as a block for each of its lines.
void addParagraph(std::vector<Block>& blocks, Block::Kind kind, std::string_view text);

} // namespace guesswork::words
