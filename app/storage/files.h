#pragma once

#include "core/words/raw_list.h"

#include <QString>

#include <filesystem>

class QFileDevice;

namespace guesswork::desktop {

/// For a list that the program stored: one at the limit for files can grow by its tabs and as UTF-8.
constexpr std::size_t mostStoredListBytes = words::mostBytes * 4;

/// The path of the file or folder `name` among the user's data.
QString dataPath(const QString& name);
QString settingsPath();

/// The error is the system's reason.
using Written = tl::expected<void, QString>;

/// Creates the folder and its parents, unless it exists.
Written makeFolder(const QString& path);
/// `file` must be open and unbuffered.
Written writeAll(QFileDevice& file, std::string_view bytes);
/// Replaces the file with all of `bytes`, or leaves it as it was.
Written writeAtomically(const QString& path, std::string_view bytes);

/// Renames a damaged file to a name that no file has. Returns that name, or none if it could not.
std::optional<QString> setAside(const QString& path);

std::filesystem::path toPath(const QString& path);

} // namespace guesswork::desktop
