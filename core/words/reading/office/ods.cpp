#include "core/words/reading/office/formats.h"
#include "core/words/reading/office/odf_text.h"

namespace guesswork::words {
namespace {

/// A cell may have two types, of which only LibreOffice's own can say "error".
bool hasValueType(const pugi::xml_node& cell, std::string_view type) {
    return cell.find_attribute([type](const pugi::xml_attribute& each) {
        return std::string_view(each.name()).ends_with(":value-type") && each.value() == type;
    });
}

bool looksLikeError(std::string_view shown) {
    return shown == "#N/A" || shown.starts_with("Err:") ||
           (shown.starts_with('#') && (shown.ends_with('!') || shown.ends_with('?')));
}

SheetCell odsCell(const pugi::xml_node& cell, OdfText& reader) {
    SheetCell shown{reader.textOfSheetCell(cell)};
    const bool hasText = !childNamed(cell, "p").empty(); // Scripts may write only the value.
    if (hasValueType(cell, "error") || (attributeNamed(cell, "formula") && looksLikeError(shown.text))) {
        shown.kind = SheetCell::Kind::Error;
    } else if (hasValueType(cell, "boolean") ||
               ((shown.text == "TRUE" || shown.text == "FALSE") && hasValueType(cell, "float"))) {
        const char* stored = attributeNamed(cell, "boolean-value").as_bool() ? "TRUE" : "FALSE";
        shown = {hasText ? shown.text : stored, SheetCell::Kind::Truth};
    } else if (!hasText) {
        for (const std::string_view value : {"string-value", "value", "date-value", "time-value"}) {
            shown.text = shown.text.empty() ? attributeNamed(cell, value).value() : shown.text;
        }
    }
    return shown;
}

class OdsSheetReader {
public:
    OdsSheetReader(OdfText& reader, SheetText& sheet) : reader_(reader), sheet_(sheet) {}

    /// Rows and columns may be inside groups, which can be folded up.
    void read(const pugi::xml_node& group, bool isFolded = false) {
        for (const pugi::xml_node& child : group.children()) {
            const std::string_view name = localName(child);
            const bool isHidden = isFolded || attributeNamed(child, "visibility").as_string("visible") !=
                                                  std::string_view("visible");
            if (name == "table-column") {
                const int repeats = repeatsOf(child, "number-columns-repeated");
                if (isHidden) {
                    sheet_.hideColumns(column_, repeats);
                }
                column_ = std::min(lastColumn + 1, column_ + repeats);
            } else if (name == "table-row") {
                const int repeats = repeatsOf(child, "number-rows-repeated");
                putCells(child);
                sheet_.endRow(row_, isHidden, repeats);
                row_ = std::min(lastRow, row_ + repeats);
            } else if (name.starts_with("table-")) {
                read(child, isFolded || !attributeNamed(child, "display").as_bool(true));
            }
        }
    }

private:
    void putCells(const pugi::xml_node& row) {
        int column = 1;
        for (const pugi::xml_node& cell : row.children()) {
            const int repeats = repeatsOf(cell, "number-columns-repeated");
            if (localName(cell) == "table-cell") { // One that a merged cell covers may hold something too.
                sheet_.put(column, odsCell(cell, reader_), repeats);
            }
            column =
                std::min(lastColumn + 1, column + (localName(cell).ends_with("table-cell") ? repeats : 0));
        }
    }

    OdfText& reader_;
    SheetText& sheet_;
    int row_ = 1;
    int column_ = 1;
};

} // namespace

std::vector<WorkbookSheet> odsSheets(const std::shared_ptr<const pugi::xml_document>& content) {
    const pugi::xml_node root = content->document_element();
    const auto reader = std::make_shared<OdfText>(root, nullptr);
    std::vector<WorkbookSheet> sheets;
    for (const pugi::xml_node& table : childNamed(childNamed(root, "body"), "spreadsheet").children()) {
        if (localName(table) == "table") {
            sheets.push_back(
                {attributeNamed(table, "name").value(), reader->isHiddenTable(table),
                 [content, reader, table](SheetText& sheet) { OdsSheetReader(*reader, sheet).read(table); }});
        }
    }
    return sheets;
}

} // namespace guesswork::words
