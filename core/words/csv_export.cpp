#include "core/words/csv_export.h"

#include <csv.h>

namespace guesswork::words {
namespace {

/// Skips leading apostrophes, so that '=x and =x are still different after export and import.
bool needsGuard(std::string_view cell) {
    const std::size_t first = cell.find_first_not_of('\'');
    return first != std::string_view::npos &&
           std::string_view("=+-@").find(cell[first]) != std::string_view::npos;
}

} // namespace

std::string csvCell(const std::string& cell) {
    const std::string guarded = needsGuard(cell) ? '\'' + cell : cell;
    std::string written(csv_write(nullptr, 0, guarded.data(), guarded.size()), '\0');
    csv_write(written.data(), written.size(), guarded.data(), guarded.size());
    return written;
}

std::string toCsv(const Table& table) {
    std::string csv = "\uFEFF";
    for (const std::vector<Table::Cell>& row : table.rows) {
        for (const Table::Cell& cell : row) {
            const int* number = std::get_if<int>(&cell);
            csv += &cell == &row.front() ? "" : ",";
            csv += number != nullptr ? std::to_string(*number) : csvCell(std::get<std::string>(cell));
        }
        csv += "\r\n";
    }
    return csv;
}

Table tableOf(const std::string& name, std::span<const Entry> entries) {
    Table table{name};
    table.rows.reserve(entries.size() + 1);
    table.rows.push_back({std::string("word"), std::string("clue")});
    for (const Entry& entry : entries) {
        table.rows.push_back({entry.word, entry.clue});
    }
    return table;
}

std::string toCsv(std::span<const Entry> entries) {
    std::string csv = "\uFEFFword,clue\r\n";
    for (const Entry& entry : entries) {
        csv += csvCell(entry.word) + ',' + csvCell(entry.clue) + "\r\n";
    }
    return csv;
}

std::string_view withoutFormulaGuard(std::string_view cell) {
    return cell.starts_with('\'') && needsGuard(cell) ? cell.substr(1) : cell;
}

} // namespace guesswork::words
