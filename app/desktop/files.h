#pragma once

#include <QString>

#include <tl/expected.hpp>

#include <filesystem>
#include <string_view>

namespace guesswork::desktop {

/// The error is the system's reason.
using Written = tl::expected<void, QString>;

/// Replaces the file with all of `bytes`, or leaves it as it was.
Written writeAtomically(const QString& path, std::string_view bytes);

std::filesystem::path toPath(const QString& path);

} // namespace guesswork::desktop
