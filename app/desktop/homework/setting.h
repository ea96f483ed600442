#pragma once

#include "app/desktop/worksheets/worksheets_controller.h"
#include "core/play/homework.h"
#include "core/play/page_view.h"

#include <QString>

namespace guesswork::desktop {

/// Opens the dialog that sets homework, which then looks after itself. It starts from the chosen class.
void setHomework(QWidget& window, const WorksheetSources& sources, const ClassroomView& classes);

/// Puts the homework of a file that has just been saved into a class's mark book, with any that it replaced.
/// It waits for the disk. The error is a whole sentence.
tl::expected<void, QString> rememberHomework(const QString& path, const ClassId& classId);

/// The error says why there are none.
tl::expected<homework::Items, QString> makeHomeworkPuzzles(const memo::Rules& rules, solver::Difficulty level,
                                                           int count, Random& random,
                                                           const std::stop_token& stop = {});

/// Reads a homework file. The error says what is wrong with it.
tl::expected<homework::Homework, QString> loadHomework(const QString& path);

} // namespace guesswork::desktop
