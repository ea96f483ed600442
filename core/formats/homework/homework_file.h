#pragma once

#include "core/play/homework.h"

#include <filesystem>
#include <span>

/// The `.guesswork` file, which a web page and a SCORM package carry too. docs/programming/homework.md
/// describes it.
namespace guesswork::homework {

inline constexpr std::size_t mostFileBytes = std::size_t{64} << 20U;
/// A school year of saving over one file each week.
inline constexpr std::size_t mostReplaced = 40;

/// A page is known by this attribute of its root, and holds the file in the element with this id.
inline constexpr std::string_view pageAttribute = "data-guesswork-homework";
inline constexpr std::string_view fileElementId = R"(id="homework-file")";
/// The name of the page in a SCORM package.
inline constexpr std::string_view packagedPage = "guesswork-homework.html";

enum class FileKind { Page, Scorm, Program };
/// In the order of FileKind.
inline constexpr std::array<std::string_view, 3> fileEndings{"html", "zip", "guesswork"};

enum class FileFault { NotHomework, Damaged, Newer };

/// Homework that has an id keeps it. The file also carries what marking needs of `replaced`, which has the
/// latest first. It has no "<", so it can stand in a page.
std::string toHomeworkFile(const Homework& homework, std::span<const Homework> replaced = {});

/// From a file of any kind and version.
tl::expected<Homework, FileFault> readHomeworkFile(std::string_view bytes);
/// The file's own homework, and then those that it replaced, which have neither clues nor pictures.
tl::expected<std::vector<Homework>, FileFault> readAllHomework(std::string_view bytes);

/// By its ending or, since mail may rename a file, by what it holds.
bool isHomeworkFile(const std::filesystem::path& path);

} // namespace guesswork::homework
