#pragma once

#include "core/table.h"

namespace guesswork::workbook {

/// Writes an .xlsx file with a sheet for each table. Returns null, or else why it failed. `folder` takes the
/// parts before they are zipped.
extern "C" const char* guessworkWriteWorkbook(const char* path, const char* folder,
                                              const std::vector<Table>* tables);

} // namespace guesswork::workbook
