#include "core/words/kept_list.h"

#include "core/text/unicode.h"
#include "core/words/lines.h"

#include <nlohmann/json.hpp>

#include <algorithm>
#include <utility>

namespace guesswork::words {
namespace {

constexpr const char* listKey = "guesswork-list";
/// Version 2 adds images. A list without any is still written as version 1, which earlier releases can read.
constexpr int listVersion = 2;

} // namespace

std::string toKeptFile(std::string_view name, std::string_view language, std::span<const Entry> entries,
                       const Images& images) {
    const bool hasImages = std::ranges::any_of(entries, &Entry::image);
    const nlohmann::json head{
        {listKey, hasImages ? listVersion : 1}, {"name", text::tidy(name)}, {"language", language}};
    std::string file = head.dump() + '\n';
    for (const Entry& entry : entries) { // Tidy text holds no tab or line end.
        file.append(text::tidy(entry.word)).append("\t").append(text::tidy(entry.clue));
        file.append(images.fieldOf(entry)).append("\n");
    }
    return file;
}

bool startsAsKeptFile(std::string_view bytes) {
    constexpr std::string_view byteOrderMark = "\xEF\xBB\xBF"; // An editor may have added it.
    bytes.remove_prefix(bytes.starts_with(byteOrderMark) ? byteOrderMark.size() : 0);
    return bytes.starts_with(std::string("{\"") + listKey + '"');
}

ReadResult readKeptFile(std::string_view bytes) {
    const bool isText = text::isUtf8(bytes);
    auto head = nlohmann::json::parse(takeLine(bytes), nullptr, false);
    if (!isText || !head.is_object() || (head[listKey] != 1 && head[listKey] != listVersion) ||
        !head["name"].is_string() || !head["language"].is_string()) {
        return tl::unexpected(ImportFault{ImportFault::Reason::NotAKeptList});
    }
    RawList list;
    list.name = head["name"].get<std::string>();
    list.language = head["language"].get<std::string>();
    list.placeUnit = PlaceUnit::Entry;
    const bool hasImages = head[listKey] == listVersion;
    for (int place = 1; !bytes.empty(); ++place) {
        std::string_view fields = takeLine(bytes);
        const std::string_view word = takeUntil(fields, "\t");
        const std::string_view clue = hasImages ? takeUntil(fields, "\t") : std::exchange(fields, {});
        if (!trimmed(word).empty() || !trimmed(clue).empty() || !fields.empty()) {
            list.entries.push_back(
                {.word = std::string(word), .clue = std::string(clue), .image = list.images.add(fields)});
            list.places.push_back(place);
        }
    }
    return list;
}

} // namespace guesswork::words
