#pragma once

#include "core/play/homework.h"

#include <filesystem>

/// The `.guesswork` file. docs/programming/homework.md describes it.
namespace guesswork::homework {

inline constexpr std::size_t mostFileBytes = std::size_t{64} << 20U;

enum class FileFault { NotHomework, Damaged, Newer };

std::string toHomeworkFile(const Homework& homework);
tl::expected<Homework, FileFault> readHomeworkFile(std::string_view bytes);

/// By its ending or, since mail may rename a file, by how it starts.
bool isHomeworkFile(const std::filesystem::path& path);

} // namespace guesswork::homework
