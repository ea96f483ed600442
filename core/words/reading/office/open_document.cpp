#include "core/words/reading/office/formats.h"

#include <algorithm>
#include <set>

namespace guesswork::words {
namespace {

bool isAside(std::string_view name) {
    return name == "annotation" || name == "note" || name == "tracked-changes" || name == "desc" ||
           name == "title" || name == "number" || name == "binary-data";
}

void appendOdfText(const pugi::xml_node& node, std::string& text) {
    for (const pugi::xml_node& child : node.children()) {
        const std::string_view name = localName(child);
        if (child.type() == pugi::node_pcdata) {
            // Line ends in the XML itself are only its layout.
            std::ranges::replace_copy(std::string_view(child.value()), std::back_inserter(text), '\n', ' ');
        } else if (name == "s" || name == "tab") {
            text += name == "tab" ? "\t"
                                  : std::string(std::clamp(attributeNamed(child, "c").as_int(1), 1, 2), ' ');
        } else if (!isAside(name)) {
            text += !text.empty() && (name == "line-break" || name == "p" || name == "h") ? "\n" : "";
            appendOdfText(child, text);
        }
    }
}

std::string odfText(const pugi::xml_node& node) {
    std::string text;
    appendOdfText(node, text);
    return text;
}

/// Sheets end with a million repeats of an empty row. More than that cannot matter.
int repeatsOf(const pugi::xml_node& node, std::string_view attribute) {
    return std::clamp(attributeNamed(node, attribute).as_int(1), 1, static_cast<int>(mostEntries) + 1);
}

/// The cells that hold something, each with its column.
std::vector<std::pair<int, std::string>> cellsOf(const pugi::xml_node& row) {
    constexpr int widest = 16'384;
    std::vector<std::pair<int, std::string>> cells;
    std::size_t bytes = 0;
    int column = 1;
    for (const pugi::xml_node& cell : row.children()) {
        if (!localName(cell).ends_with("table-cell")) {
            continue;
        }
        const int end = std::min(widest, column + repeatsOf(cell, "number-columns-repeated"));
        for (const std::string text = odfText(cell); column < end && !text.empty(); ++column) {
            bytes += text.size();
            if (bytes > mostBytes) {
                throw ImportFault{ImportFault::Reason::TooLarge};
            }
            cells.emplace_back(column, text);
        }
        column = end;
    }
    return cells;
}

/// Rows may be inside groups.
void putRows(const pugi::xml_node& node, int& number, SheetText& sheet) {
    for (const pugi::xml_node& row : node.children()) {
        if (localName(row) != "table-row") {
            putRows(row, number, sheet);
            continue;
        }
        const int end =
            std::min(static_cast<int>(mostBytes), number + repeatsOf(row, "number-rows-repeated"));
        for (const auto cells = cellsOf(row); number < end && !cells.empty(); ++number) {
            for (const auto& [column, text] : cells) {
                sheet.put(number, column, text);
            }
        }
        number = end;
    }
}

/// The names of the automatic styles that are made from a title's, or that hide a sheet.
std::set<std::string> stylesOfAsides(const pugi::xml_node& content) {
    std::set<std::string> names{"Title", "Subtitle"};
    for (const pugi::xml_node& style : childNamed(content.parent().parent(), "automatic-styles").children()) {
        if (names.contains(attributeNamed(style, "parent-style-name").value()) ||
            !attributeNamed(childNamed(style, "table-properties"), "display").as_bool(true)) {
            names.insert(attributeNamed(style, "name").value());
        }
    }
    return names;
}

void addOdtBlocks(const pugi::xml_node& node, Block::Kind kind, const std::set<std::string>& titles,
                  std::vector<Block>& blocks, std::size_t& bytes) {
    for (const pugi::xml_node& child : node.children()) {
        const std::string_view name = localName(child);
        if (name == "p" || name == "h") {
            const bool isHeading =
                name == "h" || titles.contains(attributeNamed(child, "style-name").value());
            addParagraph(blocks, isHeading ? Block::Kind::Heading : kind, odfText(child));
        } else if (name == "table-row") {
            SheetText row;
            for (const auto& [column, text] : cellsOf(child)) {
                row.put(1, column, text);
            }
            bytes += row.text().size();
            if (bytes > mostBytes) {
                throw ImportFault{ImportFault::Reason::TooLarge};
            }
            blocks.push_back({Block::Kind::TableRow, row.text()});
        } else if (!isAside(name)) {
            addOdtBlocks(child, name == "list" ? Block::Kind::ListItem : kind, titles, blocks, bytes);
        }
    }
}

} // namespace

std::vector<WorkbookSheet> odsSheets(const pugi::xml_node& spreadsheet) {
    const std::set<std::string> hidden = stylesOfAsides(spreadsheet);
    std::vector<WorkbookSheet> sheets;
    for (const pugi::xml_node& table : spreadsheet.children()) {
        if (localName(table) == "table") {
            sheets.push_back({attributeNamed(table, "name").value(),
                              hidden.contains(attributeNamed(table, "style-name").value()), [table] {
                                  SheetText sheet;
                                  int number = 1;
                                  putRows(table, number, sheet);
                                  return sheet;
                              }});
        }
    }
    return sheets;
}

std::vector<Block> odtBlocks(const pugi::xml_node& text) {
    std::vector<Block> blocks;
    std::size_t bytes = 0;
    addOdtBlocks(text, Block::Kind::Paragraph, stylesOfAsides(text), blocks, bytes);
    return blocks;
}

} // namespace guesswork::words
