#include "app/workbook/write_workbook.h"

#include <xlsxwriter.h>

#include <algorithm>
#include <cstdint>

namespace guesswork::workbook {
namespace {

lxw_error fill(lxw_worksheet* sheet, const Table& table, lxw_format* header, lxw_format* text) {
    constexpr std::size_t narrowest = 6;
    constexpr std::size_t widest = 40;
    std::vector<std::size_t> widths;
    lxw_error fault = LXW_NO_ERROR;
    for (lxw_row_t row = 0; row < table.rows.size() && fault == LXW_NO_ERROR; ++row) {
        const std::vector<Table::Cell>& cells = table.rows[row];
        widths.resize(std::max(widths.size(), cells.size()), narrowest);
        for (std::size_t index = 0; index < cells.size() && fault == LXW_NO_ERROR; ++index) {
            const auto column = static_cast<lxw_col_t>(index);
            if (const int* number = std::get_if<int>(&cells[index])) {
                fault = worksheet_write_number(sheet, row, column, *number, nullptr);
            } else if (const auto& words = std::get<std::string>(cells[index]); !words.empty()) {
                fault = worksheet_write_string(sheet, row, column, words.c_str(), row == 0 ? header : text);
                widths[index] = std::clamp(words.size(), widths[index], widest);
            }
        }
    }
    for (std::size_t index = 0; index < widths.size(); ++index) {
        const auto column = static_cast<lxw_col_t>(index);
        worksheet_set_column(sheet, column, column, static_cast<double>(widths[index] + 2), nullptr);
    }
    worksheet_freeze_panes(sheet, 1, 1);
    return fault;
}

} // namespace

const char* guessworkWriteWorkbook(const char* path, const char* folder, const std::vector<Table>* tables) {
    constexpr std::uint8_t textFormat = 49; // So that it stays text when it is edited too.
    std::string scratch = folder;
    lxw_workbook_options options{};
    options.tmpdir = scratch.data();
    lxw_workbook* book = workbook_new_opt(path, &options);
    if (book == nullptr) {
        return lxw_strerror(LXW_ERROR_MEMORY_MALLOC_FAILED);
    }
    lxw_format* header = workbook_add_format(book);
    lxw_format* text = workbook_add_format(book);
    format_set_bold(header);
    format_set_num_format_index(header, textFormat);
    format_set_num_format_index(text, textFormat);
    lxw_error fault = LXW_NO_ERROR;
    for (const Table& table : *tables) {
        const bool mayBeNamed =
            !table.name.empty() && workbook_validate_sheet_name(book, table.name.c_str()) == LXW_NO_ERROR;
        lxw_worksheet* sheet = workbook_add_worksheet(book, mayBeNamed ? table.name.c_str() : nullptr);
        if (fault == LXW_NO_ERROR) {
            fault = sheet == nullptr ? LXW_ERROR_MEMORY_MALLOC_FAILED : fill(sheet, table, header, text);
        }
    }
    const lxw_error closed = workbook_close(book);
    fault = fault == LXW_NO_ERROR ? closed : fault;
    return fault == LXW_NO_ERROR ? nullptr : lxw_strerror(fault);
}

} // namespace guesswork::workbook
