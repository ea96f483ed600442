#include "core/words/reading.h"

#include "core/text/decoding.h"
#include "core/words/readers/readers.h"

#include <algorithm>
#include <array>
#include <cerrno>
#include <fstream>

namespace guesswork::words {
namespace {

using enum ImportFault::Reason;
using Reader = ReadResult (*)(std::string_view text, std::optional<int> column);

/// Zip (.xlsx, .docx, .ods), the older Office container (.xls, .doc), RTF and PDF.
bool isOfficeDocument(std::string_view bytes) {
    constexpr std::array<std::string_view, 4> signatures{"PK\x03\x04", "\xD0\xCF\x11\xE0", "{\\rtf", "%PDF-"};
    return std::ranges::any_of(signatures,
                               [bytes](std::string_view each) { return bytes.starts_with(each); });
}

ReadResult readByContents(std::string_view text, std::optional<int> column) {
    if (isXml(text)) {
        return readKvtml(text, column);
    }
    return isAnki(text) ? readAnki(text, column) : readTable(text, column);
}

ReadResult readWith(Reader reader, std::string_view bytes, const ReadOptions& options,
                    const std::string& declared) {
    if (bytes.size() > mostBytes) {
        return tl::unexpected(ImportFault{TooLarge});
    }
    if (isOfficeDocument(bytes)) {
        return tl::unexpected(ImportFault{OfficeDocument});
    }
    const std::string& encoding = options.encoding.empty() ? declared : options.encoding;
    const auto text = text::decode(bytes, encoding.empty() ? "UTF-8" : encoding);
    if (!text) {
        const bool unknown = text.error().reason == text::DecodingFault::Reason::UnknownEncoding;
        return tl::unexpected(
            ImportFault{unknown ? UnknownEncoding : WrongEncoding, text.error().encoding, text.error().line});
    }
    ReadResult list = reader(*text, options.column);
    if (list && (list->entries.empty() || list->isOverLimit())) {
        return tl::unexpected(ImportFault{list->entries.empty() ? Empty : TooManyEntries});
    }
    return list;
}

std::string utf8Of(const std::filesystem::path& path) {
    const std::u8string name = path.u8string();
    return {name.begin(), name.end()};
}

ReadResult readDictionaryFile(const std::filesystem::path& path, std::string bytes,
                              const ReadOptions& options) {
    const HunspellOptions declared = bytesOf(std::filesystem::path(path).replace_extension(".aff"))
                                         .map(hunspellOptions)
                                         .value_or(HunspellOptions());
    std::vector<int> unfitPlaces = removeUnfitWords(bytes, declared);
    ReadResult list = readWith(readHunspell, bytes, options, declared.encoding);
    if (!list) {
        return list;
    }
    list->unfitPlaces = std::move(unfitPlaces);
    list->language = utf8Of(path.stem()); // Dictionaries are named by locale: sl_SI.dic.
    if (list->isOverLimit()) {
        return tl::unexpected(ImportFault{TooManyEntries});
    }
    return list;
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
    return readWith(readByContents, bytes, options, xmlEncoding(bytes));
}

ReadResult readFile(const std::filesystem::path& path, const ReadOptions& options) {
    auto bytes = bytesOf(path);
    if (!bytes) {
        return tl::unexpected(bytes.error());
    }
    const bool dictionary = path.extension() == ".dic" || path.extension() == ".DIC";
    ReadResult list =
        dictionary ? readDictionaryFile(path, std::move(*bytes), options) : readBytes(*bytes, options);
    if (list && list->name.empty()) {
        list->name = utf8Of(path.stem());
    }
    return list;
}

} // namespace guesswork::words
