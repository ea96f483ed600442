#pragma once

#include "app/desktop/worksheets/worksheets_controller.h"
#include "core/play/homework.h"

#include <QString>

namespace guesswork::desktop {

/// Opens the dialog that sets homework, which then looks after itself.
void setHomework(QWidget& window, const WorksheetSources& sources);

/// The error says why there are none.
tl::expected<homework::Items, QString> makeHomeworkPuzzles(const memo::Rules& rules, solver::Difficulty level,
                                                           int count, Random& random,
                                                           const std::stop_token& stop = {});

/// Reads a homework file. The error says what is wrong with it.
tl::expected<homework::Homework, QString> loadHomework(const QString& path);

} // namespace guesswork::desktop
