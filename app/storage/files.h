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
/// Creates an empty file that only its user can read, unless there is a file.
Written createPrivately(const QString& path);
/// Like writeAtomically(), but nobody else can read the file at any moment. A kill may leave it empty if it
/// is new.
Written writePrivately(const QString& path, std::string_view bytes);

/// The name that setAside() gives the file when it is damaged for the `number`th time.
QString damagedPath(const QString& path, int number);
/// Renames a damaged file to a name that no file has. Returns that name, or none if it could not.
std::optional<QString> setAside(const QString& path);
/// Likewise, but the file stays where it is too.
std::optional<QString> copyAside(const QString& path);

std::filesystem::path toPath(const QString& path);

} // namespace guesswork::desktop
