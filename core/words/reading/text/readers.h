#pragma once

#include "core/words/raw_list.h"

#include <filesystem>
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

/// Also true of a page of HTML.
bool isXml(std::string_view text);
/// The encoding named in the XML declaration or the head of a page, or an empty string.
std::string xmlEncoding(std::string_view bytes);
/// KVTML 1 and 2. Their columns are the translations.
ReadResult readKvtml(std::string_view text, const ReadOptions& options);

/// What an .aff file says about its .dic file. Flags are bytes, whatever the encoding of the words.
struct HunspellOptions {
    std::string encoding = {};
    std::string flagNotation = {};
    std::string rudeFlag = {};
    bool hasNonWords = false;              ///< Some entries may be misspellings, or only parts of words.
    std::vector<std::string> aliases = {}; ///< Numbered sets of flags, from 1. The first is their count.
};
HunspellOptions hunspellOptions(std::string_view affixBytes);
/// Blanks the lines of the dictionary at `path` that are rude or no words, and returns their numbers.
std::vector<int> removeUnfitWords(const std::filesystem::path& path, std::string& dictionaryBytes,
                                  const HunspellOptions& options);
/// Also reads a personal dictionary of LibreOffice or Word.
ReadResult readHunspell(std::string_view text, const ReadOptions& options);

} // namespace guesswork::words
