#pragma once

#include "core/words/raw_list.h"

#include <filesystem>
#include <string_view>

namespace guesswork::words {

/// Reads a word list in any format of docs/guide/word-lists.md. The format is detected from the
/// contents, except for Hunspell's .dic. A list without a title is named after its file.
ReadResult readFile(const std::filesystem::path& path, const ReadOptions& options = {});

/// Like readFile(), for bytes in memory such as pasted text. They hold no pictures, so no kept list.
ReadResult readBytes(std::string_view bytes, const ReadOptions& options = {});

/// Reads a whole file. Fails if it is larger than `limit`.
tl::expected<std::string, ImportFault> bytesOf(const std::filesystem::path& path,
                                               std::size_t limit = mostBytes);

} // namespace guesswork::words
