#include "core/text/unicode.h"
#include "core/words/lines.h"
#include "core/words/reading/office/cell_formats.h"
#include "core/words/reading/office/formats.h"
#include "core/words/reading/office/styles.h"

#include <algorithm>
#include <charconv>
#include <cmath>
#include <map>

namespace guesswork::words {
namespace {

/// Takes the escape that starts `rest`, such as _x000D_, which stands for one unit of UTF-16.
std::optional<char32_t> takeEscape(std::string_view& rest) {
    constexpr std::size_t length = 7;
    std::uint16_t unit = 0;
    if (rest.size() < length || !rest.starts_with("_x") || rest[length - 1] != '_' ||
        std::from_chars(&rest[2], &rest[length - 1], unit, 16).ptr != &rest[length - 1]) {
        return std::nullopt;
    }
    rest.remove_prefix(length);
    return unit;
}

std::string withoutEscapes(std::string_view rest) {
    constexpr char32_t highSurrogates = 0xD800;
    constexpr char32_t surrogates = 0x400;
    std::string text;
    while (!rest.empty()) {
        if (auto code = takeEscape(rest)) {
            if (*code - highSurrogates < surrogates) {
                code = 0x10000 + *code % surrogates * surrogates + takeEscape(rest).value_or(0) % surrogates;
            }
            text += *code < ' ' ? "\n" : text::toUtf8(*code);
        } else {
            const std::string_view plain = rest.substr(0, rest.find("_x", 1));
            text += plain;
            rest.remove_prefix(plain.size());
        }
    }
    return text;
}

/// The text of a string item, plain or in runs, without its guide to pronunciation.
std::string stringIn(const pugi::xml_node& item) {
    std::string text;
    for (const pugi::xml_node& child : item.children()) {
        if (localName(child) == "t") {
            text += withoutEscapes(child.text().get());
        } else if (localName(child) == "r") {
            const pugi::xml_node properties = childNamed(child, "rPr");
            Look look;
            look.baseline = baselineNamed(childNamed(properties, "vertAlign").attribute("val").value());
            look.font = symbolFontNamed(childNamed(properties, "rFont").attribute("val").value());
            text += look.shown(withoutEscapes(childNamed(child, "t").text().get()));
        }
    }
    return text;
}

/// What all sheets of a workbook share.
struct Workbook {
    std::vector<std::string> strings;
    CellFormats formats;

    SheetCell shown(const pugi::xml_node& cell, WorkLimit& limit) {
        const std::string_view type = cell.attribute("t").value();
        const unsigned style = cell.attribute("s").as_uint();
        const pugi::xml_text value = childNamed(cell, "v").text();
        const std::string_view stored = trimmed(value.get());
        if (type == "inlineStr" || type == "str") {
            const pugi::xml_node item = childNamed(cell, "is");
            return {formats.string(item ? stringIn(item) : withoutEscapes(stored), style, limit)};
        }
        if (type == "e" || stored.empty()) { // A formula that was never worked out has no value either.
            return {"",
                    type == "e" || childNamed(cell, "f") ? SheetCell::Kind::Error : SheetCell::Kind::Text};
        }
        if (type == "s") {
            return {formats.string(sharedString(value.as_ullong(), limit), style, limit)};
        }
        if (type == "b") { // Typing the word "true" makes one.
            return {formats.truth(value.as_bool(), style, limit), SheetCell::Kind::Truth};
        }
        if (type == "d") {
            return {formats.isoDate(stored, style, limit)};
        }
        double number = 0;
        const auto [end, fault] = std::from_chars(stored.data(), stored.data() + stored.size(), number);
        const bool isNumber =
            end == stored.data() + stored.size() && fault == std::errc() && std::isfinite(number);
        return {isNumber ? formats.number(number, style, limit) : std::string(stored)};
    }

    const std::string& sharedString(std::uint64_t index, WorkLimit& limit) const {
        constexpr std::size_t bytesOfCopyingPerWork = 16;
        if (index >= strings.size()) {
            throw ImportFault{ImportFault::Reason::DamagedArchive};
        }
        limit.spend(strings[index].size() / bytesOfCopyingPerWork); // Even if its format then hides it.
        return strings[index];
    }
};

struct CellPlace {
    int row = 0;
    int column = 0;
};

/// Of a reference such as "AB12". What is missing is 0.
CellPlace placeIn(std::string_view reference) {
    CellPlace place;
    for (; !reference.empty() && reference.front() >= 'A' && place.column <= lastColumn;
         reference.remove_prefix(1)) {
        place.column = place.column * 26 + (reference.front() - 'A') % 32 + 1;
    }
    std::from_chars(reference.data(), reference.data() + reference.size(), place.row);
    return place;
}

/// The cells that merged cells cover. They may still hold what was in them before.
class MergedCells {
public:
    explicit MergedCells(const pugi::xml_node& list) {
        for (const pugi::xml_node& merge : list.children()) {
            std::string_view range = merge.attribute("ref").value();
            const CellPlace first = placeIn(takeUntil(range, ":"));
            below_.push_back({first, placeIn(range)});
        }
        std::ranges::sort(below_, std::greater(), [](const Range& range) { return range.first.row; });
    }

    /// Rows must be asked about from the top down.
    bool covers(int row, int column) {
        for (; !below_.empty() && below_.back().first.row <= row; below_.pop_back()) {
            const Range& next = below_.back();
            begun_.erase(begun_.lower_bound(next.first.column),
                         begun_.upper_bound(std::max(next.first.column, next.last.column)));
            begun_[next.first.column] = next;
        }
        const auto after = begun_.upper_bound(column);
        if (after == begun_.begin()) {
            return false;
        }
        const auto& [first, last] = std::prev(after)->second;
        return row <= last.row && column <= last.column && (row != first.row || column != first.column);
    }

private:
    struct Range {
        CellPlace first;
        CellPlace last;
    };
    std::vector<Range> below_;
    std::map<int, Range> begun_; ///< The latest that starts in each column.
};

bool isOutOfSight(const pugi::xml_node& line, const char* size) {
    return line.attribute("hidden").as_bool() || std::string_view(line.attribute(size).value()) == "0";
}

void readCells(const pugi::xml_node& sheet, Workbook& workbook, SheetText& text) {
    for (const pugi::xml_node& columns : childNamed(sheet, "cols").children()) {
        if (isOutOfSight(columns, "width")) {
            const int first = std::clamp(columns.attribute("min").as_int(), 1, lastColumn);
            text.hideColumns(first,
                             std::clamp(columns.attribute("max").as_int(), first, lastColumn) - first + 1);
        }
    }
    MergedCells merged(childNamed(sheet, "mergeCells"));
    int number = 0;
    for (const pugi::xml_node& row : childNamed(sheet, "sheetData").children()) {
        if (localName(row) != "row") {
            continue;
        }
        number = std::max(number + 1, std::min(row.attribute("r").as_int(), lastRow));
        int column = 0;
        for (const pugi::xml_node& cell : row.children()) {
            if (localName(cell) != "c") {
                continue;
            }
            column = std::max(column + 1, placeIn(cell.attribute("r").value()).column);
            if (!merged.covers(number, column)) {
                text.put(column, workbook.shown(cell, text.limit()));
            }
        }
        text.endRow(number, isOutOfSight(row, "ht"));
    }
}

} // namespace

std::vector<WorkbookSheet> xlsxSheets(Archive& archive, const pugi::xml_node& workbook, PartLinks links) {
    const auto shared = std::make_shared<Workbook>(
        Workbook{{},
                 CellFormats(archive.xml(links.byType["styles"]).document_element(),
                             childNamed(workbook, "workbookPr").attribute("date1904").as_bool())});
    const pugi::xml_document strings = archive.xml(links.byType["sharedStrings"]);
    for (const pugi::xml_node& item : strings.document_element().children()) {
        if (localName(item) == "si") {
            shared->strings.push_back(stringIn(item));
        }
    }
    WorkLimit limit;
    std::vector<WorkbookSheet> sheets;
    for (const pugi::xml_node& sheet : childNamed(workbook, "sheets").children()) {
        if (localName(sheet) == "sheet") {
            const std::string& part = links.byId[attributeNamed(sheet, "id").value()];
            limit.spend(sizeof(WorkbookSheet) + part.size());
            sheets.push_back({withoutEscapes(sheet.attribute("name").value()),
                              std::string_view(sheet.attribute("state").as_string("visible")) != "visible",
                              [&archive, shared, part](SheetText& text) {
                                  readCells(archive.xml(part).document_element(), *shared, text);
                              }});
        }
    }
    return sheets;
}

} // namespace guesswork::words
