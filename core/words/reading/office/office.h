#pragma once

#include "core/words/raw_list.h"

#include <filesystem>

namespace guesswork::words {

/// Reads an .xlsx, .ods, .docx or .odt file. Its pictures are never unpacked, so only its text has a size
/// limit.
ReadResult readOfficeFile(const std::filesystem::path& path, const ReadOptions& options);
ReadResult readOfficeBytes(std::string_view bytes, const ReadOptions& options);

/// Reads a text of which isXml() is true: a page of HTML, flat OpenDocument, Word's XML, or else KVTML.
ReadResult readMarkup(std::string_view text, const ReadOptions& options);

} // namespace guesswork::words
