#include "core/text/unicode.h"
#include "core/words/reading/office/formats.h"

#include <algorithm>
#include <array>
#include <charconv>
#include <map>

namespace guesswork::words {
namespace {

constexpr int lastColumn = 16'384;
constexpr int lastRow = 1 << 20;

/// Excel writes a character that XML cannot hold as _x000D_.
std::string withoutEscapes(std::string text) {
    constexpr std::size_t length = 7;
    for (std::size_t start = text.find("_x"); start != std::string::npos;
         start = text.find("_x", start + 1)) {
        unsigned code = 0;
        const char* digits = text.data() + start + 2;
        if (text.size() >= start + length && text[start + length - 1] == '_' &&
            std::from_chars(digits, digits + 4, code, 16).ptr == digits + 4) {
            text.replace(start, length, code < ' ' ? " " : text::toUtf8(static_cast<char32_t>(code)));
        }
    }
    return text;
}

/// The text of a string item, plain or in runs, without its guide to pronunciation.
std::string stringIn(const pugi::xml_node& item) {
    std::string text;
    for (const pugi::xml_node& child : item.children()) {
        if (localName(child) == "t" || localName(child) == "r") {
            text += (localName(child) == "t" ? child : childNamed(child, "t")).text().get();
        }
    }
    return withoutEscapes(std::move(text));
}

/// With the 15 digits that a spreadsheet shows, so that 0.1 is not 0.10000000000000001.
std::string numberIn(std::string_view stored) {
    constexpr int shownDigits = 15;
    double number = 0;
    std::array<char, 32> shown{};
    if (stored.empty() || std::from_chars(stored.data(), stored.data() + stored.size(), number).ptr !=
                              stored.data() + stored.size()) {
        return std::string(stored);
    }
    return {shown.data(), std::to_chars(shown.data(), shown.data() + shown.size(), number,
                                        std::chars_format::general, shownDigits)
                              .ptr};
}

std::string valueOf(const pugi::xml_node& cell, const std::vector<std::string>& strings) {
    const std::string_view type = cell.attribute("t").value();
    const pugi::xml_text value = childNamed(cell, "v").text();
    if (type == "s") {
        if (value && value.as_ullong() >= strings.size()) {
            throw ImportFault{ImportFault::Reason::DamagedArchive};
        }
        return value ? strings[value.as_ullong()] : "";
    }
    if (type == "b") { // Typing the word "true" makes one.
        return value.as_bool() ? "TRUE" : "FALSE";
    }
    if (type == "inlineStr") {
        return stringIn(childNamed(cell, "is"));
    }
    return type.empty() || type == "n" ? numberIn(value.get()) : withoutEscapes(value.get());
}

/// The column of a reference such as "AB12", or 0.
int columnIn(std::string_view reference) {
    int column = 0;
    for (std::size_t index = 0; index < reference.size() && reference[index] >= 'A' && column <= lastColumn;
         ++index) {
        column = column * 26 + reference[index] - 'A' + 1;
    }
    return column;
}

SheetText readCells(const pugi::xml_document& sheet, const std::vector<std::string>& strings) {
    SheetText text;
    int rowNumber = 0;
    for (const pugi::xml_node& row : childNamed(sheet.document_element(), "sheetData").children()) {
        rowNumber = localName(row) == "row" ? std::clamp(row.attribute("r").as_int(), rowNumber + 1,
                                                         std::max(rowNumber + 1, lastRow))
                                            : rowNumber;
        int column = 0;
        for (const pugi::xml_node& cell : row.children()) {
            if (localName(cell) == "c") {
                column = std::max(column + 1, columnIn(cell.attribute("r").value()));
                text.put(rowNumber, column, valueOf(cell, strings));
            }
        }
    }
    return text;
}

} // namespace

std::vector<WorkbookSheet> xlsxSheets(Archive& archive) {
    std::map<std::string, std::string> parts;
    const auto strings = std::make_shared<std::vector<std::string>>();
    const pugi::xml_document relations = archive.xml("xl/_rels/workbook.xml.rels");
    for (const pugi::xml_node& relation : relations.document_element().children()) {
        const std::string target = relation.attribute("Target").value();
        const std::string& part = parts[relation.attribute("Id").value()] =
            target.starts_with('/') ? target.substr(1) : "xl/" + target;
        if (std::string_view(relation.attribute("Type").value()).ends_with("/sharedStrings")) {
            const pugi::xml_document shared = archive.xml(part);
            for (const pugi::xml_node& item : shared.document_element().children()) {
                if (localName(item) == "si") {
                    strings->push_back(stringIn(item));
                }
            }
        }
    }
    std::vector<WorkbookSheet> sheets;
    const pugi::xml_document workbook = archive.xml("xl/workbook.xml");
    for (const pugi::xml_node& sheet : childNamed(workbook.document_element(), "sheets").children()) {
        if (localName(sheet) == "sheet") {
            sheets.push_back({sheet.attribute("name").value(),
                              std::string_view(sheet.attribute("state").as_string("visible")) != "visible",
                              [&archive, strings, part = parts[attributeNamed(sheet, "id").value()]] {
                                  return readCells(archive.xml(part), *strings);
                              }});
        }
    }
    return sheets;
}

} // namespace guesswork::words
