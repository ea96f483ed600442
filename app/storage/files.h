#pragma once

#include "core/words/reading.h"

#include <QString>

#include <tl/expected.hpp>

#include <filesystem>
#include <optional>
#include <string_view>

class QFileDialog;
class QWidget;

namespace guesswork::desktop {

/// For a list that the program stored: one at the limit for files can grow by its tabs and as UTF-8.
constexpr std::size_t mostStoredListBytes = words::mostBytes * 4;

/// Where the file or folder `name` of the user's data lies.
QString dataPath(const QString& name);

/// The error is the system's reason.
using Written = tl::expected<void, QString>;

/// Replaces the file with all of `bytes`, or leaves it as it was.
Written writeAtomically(const QString& path, std::string_view bytes);

/// Renames a damaged file to a name that no file has. Gives that name, or none if it could not.
std::optional<QString> setAside(const QString& path);

std::filesystem::path toPath(const QString& path);

/// Starts among the user's documents. Show it with open(); it deletes itself when it closes.
QFileDialog* fileDialog(const QString& title, QWidget* parent);
/// A fileDialog() that offers to save as `name`.`suffix`. `name` may hold anything.
QFileDialog* saveDialog(const QString& title, QString name, const QString& suffix, QWidget* parent);

} // namespace guesswork::desktop
