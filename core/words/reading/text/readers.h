#pragma once

#include "core/words/raw_list.h"

#include <string_view>

/// One reader for each family of text formats. Each takes decoded text with LF line ends.
namespace guesswork::words {

/// Plain lists, CSV, TSV and Quizlet's exports.
ReadResult readPlainText(std::string_view text, const ReadOptions& options);

bool isMarkdown(std::string_view text);
ReadResult readMarkdown(std::string_view text, const ReadOptions& options);

bool isJson(std::string_view text);
ReadResult readJson(std::string_view text, const ReadOptions& options);

bool isAnki(std::string_view text);
ReadResult readAnki(std::string_view text, const ReadOptions& options);

bool isXml(std::string_view text);
/// The encoding named in the XML declaration, or an empty string.
std::string xmlEncoding(std::string_view bytes);
/// KVTML 1 and 2. Their columns are the translations.
ReadResult readKvtml(std::string_view text, const ReadOptions& options);

/// What an .aff file says about its .dic file. Flags are bytes, whatever the encoding of the words.
struct HunspellOptions {
    std::string encoding = {};
    std::string flagNotation = {};
    std::vector<std::string> unfitFlags = {}; ///< A word with any of these must not be played.
    std::vector<std::string> aliases = {};    ///< Numbered sets of flags, from 1. The first is their count.
};
HunspellOptions hunspellOptions(std::string_view affixBytes);
/// Blanks the lines of the words with an unfit flag, and returns their numbers.
std::vector<int> removeUnfitWords(std::string& dictionaryBytes, const HunspellOptions& options);
ReadResult readHunspell(std::string_view text, const ReadOptions& options);

} // namespace guesswork::words
