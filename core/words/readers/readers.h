#pragma once

#include "core/words/raw_list.h"

#include <string_view>

/// One reader for each family of formats. Each takes decoded text with LF line ends.
namespace guesswork::words {

/// Plain lists, CSV, TSV and Quizlet's exports.
ReadResult readTable(std::string_view text, std::optional<int> column);

bool isAnki(std::string_view text);
ReadResult readAnki(std::string_view text, std::optional<int> column);

bool isXml(std::string_view text);
/// The encoding named in the XML declaration, or an empty string.
std::string xmlEncoding(std::string_view bytes);
/// KVTML 1 and 2. Their columns are the translations.
ReadResult readKvtml(std::string_view text, std::optional<int> column);

/// The encoding named in the SET line of an .aff file, or an empty string.
std::string hunspellEncoding(std::string_view affixBytes);
ReadResult readHunspell(std::string_view text, std::optional<int> column);

} // namespace guesswork::words
