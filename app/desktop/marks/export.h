#pragma once

#include "core/table.h"
#include "ui/widgets/label.h"

#include <functional>

namespace guesswork::desktop {

/// Asks where, and writes a workbook of the tables or else `csv`. `tell` is given how that went.
void exportMarks(QWidget& parent, const QString& name, std::vector<Table> tables, std::string csv,
                 const std::function<void(const ui::Message&)>& tell);

} // namespace guesswork::desktop
