#include "core/words/reading/reading.h"

#include "core/text/decoding.h"
#include "core/utf8_path.h"
#include "core/words/kept_list.h"
#include "core/words/lines.h"
#include "core/words/reading/office/office.h"
#include "core/words/reading/text/readers.h"

#include <algorithm>
#include <array>
#include <cerrno>
#include <fstream>

namespace guesswork::words {
namespace {

using enum ImportFault::Reason;

bool isZip(std::string_view bytes) {
    return bytes.starts_with("PK\x03\x04");
}

/// The kinds of file that cannot be read, and for which there is advice.
std::optional<ImportFault::Reason> unreadableKind(std::string_view bytes) {
    constexpr std::array<std::pair<std::string_view, ImportFault::Reason>, 5> signatures{
        {{"\xD0\xCF\x11\xE0", OldOfficeFile},
         {"{\\rtf", RichText},
         {"%PDF-", Pdf},
         {"{\"guesswork-homework\"", Homework},
         {"<!DOCTYPE html><html data-guesswork-homework", Homework}}};
    const auto found =
        std::ranges::find_if(signatures, [bytes](const auto& each) { return bytes.starts_with(each.first); });
    return found == signatures.end() ? std::nullopt : std::optional(found->second);
}

ReadResult readByContents(std::string_view text, const ReadOptions& options) {
    if (isXml(text)) {
        return readMarkup(text, options);
    }
    if (isJson(text)) {
        return readJson(text, options);
    }
    if (isAnki(text)) {
        return readAnki(text, options);
    }
    return isMarkdown(text) ? readMarkdown(text, options) : readPlainText(text, options);
}

tl::expected<std::string, ImportFault> textOf(std::string_view bytes, const ReadOptions& options,
                                              const std::string& declared) {
    if (const auto kind = unreadableKind(bytes); kind || bytes.size() > mostBytes) {
        return tl::unexpected(ImportFault{kind.value_or(TooLarge)});
    }
    if (options.sheet.value_or(1) != 1 && !isXml(bytes)) {
        return tl::unexpected(ImportFault{NoSuchSheet, {}, 1});
    }
    const std::string& encoding = options.encoding.empty() ? declared : options.encoding;
    auto text = text::decode(bytes, encoding.empty() ? "UTF-8" : encoding);
    if (!text) {
        const bool unknown = text.error().reason == text::DecodingFault::Reason::UnknownEncoding;
        return tl::unexpected(
            ImportFault{unknown ? UnknownEncoding : WrongEncoding, text.error().encoding, text.error().line});
    }
    return withPlainSpaces(std::move(*text));
}

/// An empty sheet is no fault while there are others to choose.
ReadResult withinLimits(RawList list) {
    if (list.isOverLimit() || (list.entries.empty() && list.layout.sheets.size() <= 1)) {
        return tl::unexpected(ImportFault{list.isOverLimit() ? TooManyEntries : Empty});
    }
    return list;
}

ReadResult readHunspellFile(const std::filesystem::path& path, std::string bytes,
                            const ReadOptions& options) {
    const HunspellOptions declared = bytesOf(std::filesystem::path(path).replace_extension(".aff"))
                                         .map(hunspellOptions)
                                         .value_or(HunspellOptions());
    std::vector<int> unfitPlaces = removeUnfitWords(path, bytes, declared);
    ReadResult list = textOf(bytes, options, declared.encoding).and_then([&](const std::string& text) {
        return readHunspell(text, options);
    });
    if (list) {
        list->unfitPlaces = std::move(unfitPlaces);
        // Dictionaries are named by locale: sl_SI.dic.
        list->language = list->language.empty() ? utf8Of(path.stem()) : list->language;
    }
    return list;
}

ReadResult readSentList(std::string_view bytes) {
    const auto lines = static_cast<std::size_t>(std::ranges::count(bytes, '\n'));
    return lines > mostEntries + 1 ? tl::unexpected(ImportFault{TooManyEntries}) : readKeptFile(bytes);
}

/// Empty for a pipe, which cannot be read twice.
std::string signatureOf(const std::filesystem::path& path) {
    constexpr std::size_t length = 64;
    std::error_code ignored;
    std::string start(length, '\0');
    if (is_regular_file(path, ignored)) {
        std::ifstream(path, std::ios::binary).read(start.data(), length);
    }
    return start;
}

ReadResult readUnchecked(std::string bytes, const ReadOptions& options) {
    if (isZip(bytes)) {
        return readOfficeBytes(bytes, options);
    }
    const auto text = textOf(bytes, options, xmlEncoding(bytes));
    std::string().swap(bytes); // A large file is not held twice while its entries are made.
    return text ? readByContents(*text, options) : tl::unexpected(text.error());
}

ReadResult readUncheckedFile(const std::filesystem::path& path, const ReadOptions& options) {
    const std::string signature = signatureOf(path); // These files may be far larger than the limit.
    if (const auto kind = unreadableKind(signature)) {
        return tl::unexpected(ImportFault{*kind});
    }
    if (isZip(signature)) {
        return readOfficeFile(path, options);
    }
    auto bytes = bytesOf(path, startsAsKeptFile(signature) ? mostKeptBytes : mostBytes);
    if (!bytes) {
        return tl::unexpected(bytes.error());
    }
    if (startsAsKeptFile(*bytes)) {
        return readSentList(*bytes);
    }
    const bool dictionary = path.extension() == ".dic" || path.extension() == ".DIC";
    return dictionary ? readHunspellFile(path, std::move(*bytes), options)
                      : readUnchecked(std::move(*bytes), options);
}

} // namespace

tl::expected<std::string, ImportFault> bytesOf(const std::filesystem::path& path, std::size_t limit) {
    std::ifstream file(path, std::ios::binary);
    std::string bytes;
    // Read in chunks and stop at the limit, since the size of a pipe or a device is unknown.
    std::array<char, 1U << 16U> piece{};
    while (file && bytes.size() <= limit) {
        file.read(piece.data(), piece.size());
        bytes.append(piece.data(), file.gcount());
    }
    if (bytes.size() > limit) {
        return tl::unexpected(ImportFault{TooLarge});
    }
    if (!file.eof()) {
        return tl::unexpected(ImportFault{Unreadable, std::generic_category().message(errno)});
    }
    return bytes;
}

ReadResult readBytes(std::string_view bytes, const ReadOptions& options) {
    return readUnchecked(std::string(bytes), options).and_then(withinLimits);
}

ReadResult readFile(const std::filesystem::path& path, const ReadOptions& options) {
    ReadResult list = readUncheckedFile(path, options).and_then(withinLimits);
    if (list && list->name.empty()) {
        list->name = utf8Of(path.stem());
    }
    return list;
}

} // namespace guesswork::words
