#include "core/words/reading/office/formats.h"

#include <algorithm>
#include <map>

namespace guesswork::words {
namespace {

using StyleKinds = std::map<std::string, Block::Kind>;

std::string settingOf(const pugi::xml_node& properties, std::string_view name) {
    return attributeNamed(childNamed(properties, name), "val").value();
}

bool isNumbered(const pugi::xml_node& properties) {
    const std::string numbering = settingOf(childNamed(properties, "numPr"), "numId");
    return !numbering.empty() && numbering != "0";
}

/// A style's id is in the language of the program that wrote it, but its name is in English.
StyleKinds kindsOfStyles(const pugi::xml_document& styles) {
    StyleKinds kinds;
    for (const pugi::xml_node& style : styles.document_element().children()) {
        const std::string name = settingOf(style, "name");
        if (name.starts_with("heading") || name.starts_with("Heading") || name == "Title" ||
            name == "Subtitle") {
            kinds[attributeNamed(style, "styleId").value()] = Block::Kind::Heading;
        } else if (isNumbered(childNamed(style, "pPr"))) {
            kinds[attributeNamed(style, "styleId").value()] = Block::Kind::ListItem;
        }
    }
    return kinds;
}

void appendRuns(const pugi::xml_node& node, std::string& text) {
    for (const pugi::xml_node& child : node.children()) {
        const std::string_view name = localName(child);
        if (name == "t") {
            text += child.text().get();
        } else if (name == "tab" || name == "noBreakHyphen") {
            text += name == "tab" ? '\t' : '-';
        } else if (name == "br" || name == "cr" || name == "p") {
            text += text.empty() ? "" : "\n";
            appendRuns(child, text);
        } else if (name != "pPr" && name != "Fallback" &&
                   name != "moveFrom") { // Those repeat or define things.
            appendRuns(child, text);
        }
    }
}

void appendCells(const pugi::xml_node& row, std::string& text) {
    for (const pugi::xml_node& child : row.children()) {
        if (localName(child) != "tc") { // A content control may wrap a cell.
            appendCells(child, text);
            continue;
        }
        constexpr int widest = 64;
        std::string cell;
        appendRuns(child, cell);
        std::ranges::replace(cell, '\t', ' ');
        const int span = attributeNamed(childNamed(childNamed(child, "tcPr"), "gridSpan"), "val").as_int(1);
        text.append(cell).append(std::clamp(span, 1, widest), '\t');
    }
}

void addDocxBlocks(const pugi::xml_node& node, const StyleKinds& styles, std::vector<Block>& blocks) {
    for (const pugi::xml_node& child : node.children()) {
        std::string text;
        if (localName(child) == "p") {
            const pugi::xml_node properties = childNamed(child, "pPr");
            const auto styled = styles.find(settingOf(properties, "pStyle"));
            const Block::Kind plain = isNumbered(properties) ? Block::Kind::ListItem : Block::Kind::Paragraph;
            appendRuns(child, text);
            addParagraph(blocks, styled == styles.end() ? plain : styled->second, text);
        } else if (localName(child) == "tr") {
            appendCells(child, text);
            blocks.push_back({Block::Kind::TableRow, text});
        } else {
            addDocxBlocks(child, styles, blocks);
        }
    }
}

} // namespace

std::vector<Block> docxBlocks(Archive& archive) {
    std::vector<Block> blocks;
    // Word on the web gives the main part the second name.
    addDocxBlocks(archive.xml(archive.has("word/document.xml") ? "word/document.xml" : "word/document2.xml"),
                  kindsOfStyles(archive.xml("word/styles.xml")), blocks);
    return blocks;
}

} // namespace guesswork::words
