#pragma once

#include "app/storage/files.h"
#include "core/table.h"

namespace guesswork::desktop {

/// Replaces the file with an .xlsx workbook that has a sheet for each table, or leaves it as it was.
Written writeWorkbook(const QString& path, const std::vector<Table>& tables);

} // namespace guesswork::desktop
