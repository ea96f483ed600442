#include "core/records/pupil_list.h"

#include "core/play/homework.h"
#include "core/records/pupils.h"
#include "core/text/unicode.h"
#include "core/words/lines.h"

#include <algorithm>

namespace guesswork::markbook {
namespace {

/// A cell that can be no part of a name, such as a date or an address, is empty.
using Cells = std::vector<std::string>;

// Words in the titles of columns, in the window's languages.
constexpr std::string_view nameTitles = "name names forename surname pupil pupils student students "
                                        "núm cognom cognoms alumne alumna alumnes "
                                        "priimek učenec učenka učenci "
                                        "sorszám vezetéknév családnév keresztnév utónév tanuló tanulók";
/// These do not show that a row is a heading, since Ime and Nev are names too.
constexpr std::string_view doubtfulTitles = "first last nom noms ime imena név neve nevek";
constexpr std::string_view otherTitles =
    "class group gender sex birth id user parent guardian contact teacher "
    "classe grup sexe naixement usuari pare mare tutor "
    "razred spol rojstva starša matere očeta "
    "osztály neme születési szülő anyja apja gondviselő";

bool hasWordOf(std::string_view titles, const std::string& cell) {
    const std::vector<std::u32string> words = plainWordsOf(cell);
    return std::ranges::find_first_of(words, plainWordsOf(std::string(titles))) != words.end();
}

bool isHeading(const Cells& row) {
    static const std::set<std::string> shortTitles{"NOM", "NOMS", "IME", "IMENA", "NÉV", "NEVEK"};
    const auto has = [&row](std::string_view titles) {
        return std::ranges::any_of(row,
                                   [titles](const std::string& cell) { return hasWordOf(titles, cell); });
    };
    const bool hasShortTitle = std::ranges::any_of(
        row, [](const std::string& cell) { return shortTitles.contains(homework::nameKey(cell)); });
    const bool hasOneCell = std::ssize(row) - std::ranges::count(row, "") == 1;
    return has(nameTitles) || (hasShortTitle && (hasOneCell || has(otherTitles)));
}

bool isTitleOfNames(const std::string& cell) {
    return (hasWordOf(nameTitles, cell) || hasWordOf(doubtfulTitles, cell)) && !hasWordOf(otherTitles, cell);
}

/// As a class or a gender does.
bool repeatsItself(const std::vector<Cells>& rows, std::size_t column) {
    constexpr std::size_t fewestToTell = 6;
    std::set<std::string> values;
    std::size_t filled = 0;
    for (const Cells& row : rows) {
        if (column < row.size() && !row[column].empty()) {
            values.insert(row[column]);
            ++filled;
        }
    }
    return filled >= fewestToTell && values.size() <= 2;
}

std::set<std::size_t> columnsWithoutNames(const Cells& heading, const std::vector<Cells>& rows) {
    const std::size_t width = std::ranges::max(rows, {}, &Cells::size).size();
    std::set<std::size_t> columns;
    for (std::size_t column = 0; column < width; ++column) {
        const bool hasTitle = column < heading.size() && !heading[column].empty();
        if (hasTitle ? !isTitleOfNames(heading[column]) : repeatsItself(rows, column)) {
            columns.insert(column);
        }
    }
    return columns;
}

Cells cellsOf(std::string_view line) {
    Cells cells;
    while (!line.empty()) {
        std::string cell = text::tidy(words::takeUntil(line, "\t"));
        const bool isAddress = cell.find('@') != std::string::npos;
        if (isAddress || std::ranges::none_of(text::codePoints(cell), text::isLetter)) {
            cell.clear();
        } else if (words::hasDigit(cell.substr(0, 1)) || cell.starts_with("- ") || cell.starts_with("•")) {
            cell = std::string(words::withoutListMarker(cell, true));
        }
        cells.push_back(std::move(cell));
    }
    return cells;
}

std::string nameIn(const Cells& row, const std::set<std::size_t>& leftOut = {}) {
    std::string name;
    for (std::size_t column = 0; column < row.size(); ++column) {
        if (!leftOut.contains(column)) {
            name += row[column] + ' ';
        }
    }
    return homework::pupilName(name);
}

} // namespace

std::vector<std::string> pupilsListedIn(std::string_view list) {
    const bool isOneLine = words::trimmed(list).find('\n') == std::string_view::npos;
    std::string_view separator = "\n";
    if (isOneLine && list.find(';') != std::string_view::npos) {
        separator = ";";
    } else if (isOneLine && std::ranges::count(list, ',') > 1) { // With one, it may be "Novak, Ana".
        separator = ",";
    }
    Cells heading;
    std::vector<Cells> rows;
    while (!list.empty()) {
        Cells row = cellsOf(words::takeUntil(list, separator));
        if (nameIn(row).empty()) {
            continue;
        }
        if (rows.empty() && !isOneLine && isHeading(row)) {
            heading = std::move(row);
        } else {
            rows.push_back(std::move(row));
        }
    }
    if (rows.empty()) {
        return {};
    }
    const std::set<std::size_t> leftOut = columnsWithoutNames(heading, rows);
    std::vector<std::string> names;
    for (const Cells& row : rows) {
        const std::string name = nameIn(row, leftOut);
        names.push_back(name.empty() ? nameIn(row) : name); // A wrong name is seen sooner than a missing one.
    }
    return names;
}

} // namespace guesswork::markbook
