#pragma once

#include "core/formats/homework/homework_file.h"

#include <QString>

#include <stop_token>

namespace guesswork::desktop {

/// By the ending of its name. None for an ending that homework does not have.
std::optional<homework::FileKind> homeworkKindOf(const QString& path);

/// Writes the kind of file that the ending names, or else a `.guesswork` one. If that replaces homework, the
/// new file can mark its receipts too. `language` is that of a page. It may run on any thread, after
/// ui::addSchoolFont(), and returns the homework with its id and file.
tl::expected<homework::Homework, QString> saveHomework(const homework::Homework& homework,
                                                       const QString& path, const std::string& language,
                                                       const std::stop_token& stop = {});

} // namespace guesswork::desktop
