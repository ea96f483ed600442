#pragma once

#include "core/words/raw_list.h"

#include <filesystem>
#include <string_view>

namespace guesswork::words {

/// Reads a word list in any format of docs/guide/word-lists.md. The contents decide the format, not the name,
/// but for Hunspell's .dic. A list that has no title is named after its file.
ReadResult readFile(const std::filesystem::path& path, const ReadOptions& options = {});

/// The same for bytes that are already at hand, such as pasted text.
ReadResult readBytes(std::string_view bytes, const ReadOptions& options = {});

/// A file's bytes, unless there are more than `limit`.
tl::expected<std::string, ImportFault> bytesOf(const std::filesystem::path& path,
                                               std::size_t limit = mostBytes);

} // namespace guesswork::words
