#include "core/words/reading/office/odf_text.h"

#include "core/words/lines.h"
#include "core/words/reading/office/formats.h"
#include "core/words/reading/office/formulas.h"

#include <algorithm>
#include <array>

namespace guesswork::words {
namespace {

std::string_view odfValue(const pugi::xml_node& node, std::string_view attribute) {
    return attributeNamed(node, attribute).value();
}

/// Whether an element is left out with all that it holds.
bool isUnseenInOdf(const pugi::xml_node& node) {
    constexpr std::array<std::string_view, 12> asides{
        "annotation", "note",  "tracked-changes", "desc",   "number",      "binary-data",
        "ruby-text",  "forms", "placeholder",     "script", "hidden-text", "table-of-content-source"};
    const std::string_view name = localName(node);
    if (name == "hidden-text" && odfValue(node, "is-hidden") == "false") {
        return false;
    }
    return std::ranges::count(asides, name) > 0 || node.name() == std::string_view("svg:title") ||
           odfValue(node, "display") == "none" || odfValue(node, "showing-place-holder") == "true" ||
           (name == "section" && odfValue(node, "is-hidden") == "true");
}

/// Shapes have many names, but all of them say how they are anchored.
bool isDrawing(const pugi::xml_node& node) {
    return localName(node) == "frame" || localName(node) == "custom-shape" ||
           attributeNamed(node, "anchor-type");
}

Look lookOfOdfStyle(const pugi::xml_node& style) {
    Look look;
    const pugi::xml_node text = childNamed(style, "text-properties");
    if (const std::string_view display = odfValue(text, "display"); !display.empty()) {
        look.isHidden = display == "none";
    }
    if (odfValue(childNamed(style, "table-properties"), "display") == "false") {
        look.isHidden = true;
    }
    if (const std::string_view position = odfValue(text, "text-position"); !position.empty()) {
        const Baseline other = position.starts_with('0') ? Baseline::Normal : Baseline::Raised;
        look.baseline = position.starts_with("sub") || position.starts_with('-') ? Baseline::Lowered : other;
    }
    if (const std::string_view font = odfValue(text, "font-name"); !font.empty()) {
        // A font that is declared twice gets a number.
        look.font = symbolFontNamed(font.substr(0, font.size() - (font.ends_with('1') ? 1 : 0)));
    }
    if (const std::string_view name = odfValue(style, "name"); name == "Title" || name == "Subtitle" ||
                                                               name.starts_with("Heading_20_") ||
                                                               name.starts_with("Contents_20_")) {
        look.kind = Block::Kind::Heading;
    }
    return look;
}

} // namespace

int repeatsOf(const pugi::xml_node& node, std::string_view attribute) {
    return std::clamp(attributeNamed(node, attribute).as_int(1), 1, lastRow);
}

OdfText::OdfText(const pugi::xml_node& content, Archive* archive) : archive_(archive) {
    if (archive != nullptr) {
        addStyles(childNamed(archive->xml("styles.xml").document_element(), "styles"));
    }
    addStyles(childNamed(content, "styles"));
    addStyles(childNamed(content, "automatic-styles"));
    for (const pugi::xml_node& change :
         childNamed(childNamed(childNamed(content, "body"), "text"), "tracked-changes").children()) {
        if (childNamed(change, "deletion")) {
            deletions_.emplace(odfValue(change, "id"));
        }
    }
}

void OdfText::addStyles(const pugi::xml_node& root) {
    for (const pugi::xml_node& style : root.children()) {
        if (localName(style) == "style") {
            const std::string family = std::string(odfValue(style, "family")) + '/';
            styles_.add(family + attributeNamed(style, "name").value(),
                        family + attributeNamed(style, "parent-style-name").value(), lookOfOdfStyle(style));
        }
    }
}

Look OdfText::lookOf(const pugi::xml_node& node, std::string_view family) const {
    const std::string_view name = odfValue(node, "style-name");
    Look look = name.empty() ? Look() : styles_[std::string(family).append("/").append(name)];
    look.kind =
        name == "Title" || name == "Subtitle" ? Block::Kind::Heading : look.kind; // Even if undefined.
    return look;
}

bool OdfText::isHiddenTable(const pugi::xml_node& table) const {
    return lookOf(table, "table").isHidden == true;
}

/// Deleted text is mostly kept elsewhere, but it may also stand between two marks. True for such a mark.
bool OdfText::followChanges(const pugi::xml_node& node) {
    const std::string_view name = localName(node);
    const bool isMark =
        (name == "change-start" || name == "change-end") && deletions_.contains(odfValue(node, "change-id"));
    isInDeletion_ = isMark ? name == "change-start" : isInDeletion_;
    return isMark;
}

Blocks OdfText::blocksIn(const pugi::xml_node& node) {
    Blocks blocks;
    Look place;
    addBlocks(node, place, blocks);
    return blocks;
}

/// `place` has the number of list items that are open, and whether the innermost still lacks its first line.
void OdfText::addBlocks(const pugi::xml_node& node, Look& place, Blocks& blocks) {
    for (const pugi::xml_node& child : node.children()) {
        const std::string_view name = localName(child);
        if (followChanges(child) || isUnseenInOdf(child)) {
            continue;
        }
        if (name == "p" || name == "h") {
            addParagraph(child, place, blocks);
        } else if (name == "list-item" || name == "numbered-paragraph") {
            Look item;
            item.kind = Block::Kind::ListItem;
            item.depth = place.depth.value_or(0) + 1;
            addBlocks(child, item, blocks);
        } else if (name == "table") {
            std::vector<GridRow> rows;
            addRows(isHiddenTable(child) ? pugi::xml_node() : child, rows);
            composer_.addTable(blocks, std::move(rows));
        } else if (isDrawing(child)) {
            composer_.addBox(blocks, blocksIn(child));
        } else {
            addBlocks(child, place, blocks);
        }
    }
}

void OdfText::addParagraph(const pugi::xml_node& paragraph, Look& place, Blocks& blocks) {
    using enum Block::Kind;
    const Look look = lookOf(paragraph, "paragraph");
    Line line;
    addSpans(paragraph, look, line);
    if (line.isHidden) {
        return;
    }
    const Block::Kind kind =
        localName(paragraph) == "h" ? Heading : look.over(place).kind.value_or(Paragraph);
    composer_.addParagraph(blocks, kind, line.text, place.depth.value_or(0) - (kind == ListItem ? 1 : 0));
    moveBlocks(line.boxes, blocks);
    place.kind.reset();
}

void OdfText::addSpans(const pugi::xml_node& node, const Look& look, Line& line) {
    constexpr int widestGap = 8;
    for (const pugi::xml_node& child : node.children()) {
        const std::string_view name = localName(child);
        if (followChanges(child) || isUnseenInOdf(child)) {
            continue;
        }
        const auto shown = [&](std::string_view text) { return isInDeletion_ ? "" : look.shown(text); };
        if (child.type() == pugi::node_pcdata || child.type() == pugi::node_cdata) {
            appendCollapsed(line.text, shown(child.value()));
        } else if (name == "s") {
            line.text += shown(std::string(std::min(repeatsOf(child, "c"), widestGap), ' '));
        } else if (name == "tab" || name == "line-break") {
            line.text += shown(name == "tab" ? "\t" : "\n");
        } else if (name == "hidden-paragraph") {
            line.isHidden = line.isHidden || odfValue(child, "is-hidden") == "true";
        } else if (!isDrawing(child)) {
            addSpans(child, lookOf(child, "text").over(look), line);
        } else if (!isInDeletion_ && look.isHidden != true) {
            addDrawing(child, line);
        }
    }
}

void OdfText::addDrawing(const pugi::xml_node& drawing, Line& line) {
    constexpr std::size_t workOfPart = 1000;
    const pugi::xml_node object = childNamed(drawing, "object");
    if (!object) {
        composer_.addBox(line.boxes, blocksIn(drawing));
        return;
    }
    std::string_view folder = odfValue(object, "href");
    folder.remove_prefix(folder.starts_with("./") ? 2 : 0);
    folder.remove_suffix(folder.ends_with('/') ? 1 : 0);
    composer_.limit.spend(workOfPart);
    const pugi::xml_document part = archive_ != nullptr && !folder.empty()
                                        ? archive_->xml(std::string(folder) + "/content.xml")
                                        : pugi::xml_document();
    appendCollapsed(line.text,
                    mathMlFormula(childNamed(part.document_element() ? part.root() : object, "math")));
}

/// Rows may be inside groups.
void OdfText::addRows(const pugi::xml_node& node, std::vector<GridRow>& rows) {
    constexpr std::size_t workOfRow = 16;
    for (const pugi::xml_node& child : node.children()) {
        if (localName(child) != "table-row") {
            addRows(child, rows);
        } else if (attributeNamed(child, "visibility").as_string("visible") == std::string_view("visible")) {
            GridRow row = rowOf(child);
            row.isHeader = localName(node) == "table-header-rows";
            const bool isBlank =
                std::ranges::all_of(row.cells, [](const GridCell& cell) { return cell.content.empty(); });
            const int copies = isBlank ? 0 : repeatsOf(child, "number-rows-repeated") - 1;
            composer_.limit.spend(workOfRow, copies);
            for (const GridCell& cell : row.cells) {
                spendOnCopies(cell.content, copies);
            }
            rows.insert(rows.end(), copies, row);
            rows.push_back(std::move(row));
        }
    }
}

GridRow OdfText::rowOf(const pugi::xml_node& row) {
    GridRow grid;
    for (const pugi::xml_node& cell : row.children()) {
        if (!localName(cell).ends_with("table-cell")) {
            continue;
        }
        Blocks content =
            localName(cell) == "table-cell" ? blocksIn(cell) : Blocks(); // Or else it is covered.
        const int repeats = repeatsOf(cell, "number-columns-repeated");
        if (std::ranges::all_of(content, [](const Block& block) { return block.text.empty(); })) {
            grid.cells.push_back({{}, repeats});
        } else {
            spendOnCopies(content, repeats - 1);
            grid.cells.insert(grid.cells.end(), repeats - 1, GridCell{repeats > 1 ? content : Blocks()});
            grid.cells.push_back({std::move(content)});
        }
    }
    return grid;
}

void OdfText::spendOnCopies(const Blocks& blocks, int copies) {
    composer_.limit.spend(sizeof(GridCell), copies);
    for (const Block& block : blocks) {
        composer_.limit.spend(sizeof(Block) + block.text.size(), copies);
    }
}

std::string OdfText::textOfSheetCell(const pugi::xml_node& cell) {
    Line line;
    for (const pugi::xml_node& paragraph : cell.children()) {
        if (localName(paragraph) == "p" || localName(paragraph) == "h") {
            line.text += line.text.empty() ? "" : "\n";
            addSpans(paragraph, {}, line);
        }
    }
    return std::move(line.text);
}

Blocks odtBlocks(const pugi::xml_node& content, Archive* archive) {
    return OdfText(content, archive).document(childNamed(childNamed(content, "body"), "text"));
}

} // namespace guesswork::words
