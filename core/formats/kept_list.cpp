#include "core/formats/kept_list.h"

#include "core/text/unicode.h"
#include "core/words/readers/lines.h"

#include <nlohmann/json.hpp>

namespace guesswork::words {
namespace {

constexpr const char* listKey = "guesswork-list";
constexpr int listVersion = 1;

} // namespace

std::string toKeptFile(std::string_view name, std::string_view language, std::span<const Entry> entries) {
    const nlohmann::json head{{listKey, listVersion}, {"name", text::tidy(name)}, {"language", language}};
    std::string file = head.dump() + '\n';
    for (const Entry& entry : entries) { // Tidy text holds no tab or line end.
        file.append(text::tidy(entry.word)).append("\t").append(text::tidy(entry.clue)).append("\n");
    }
    return file;
}

ReadResult readKeptFile(std::string_view bytes) {
    const bool isText = text::isUtf8(bytes);
    auto head = nlohmann::json::parse(takeLine(bytes), nullptr, false);
    if (!isText || !head.is_object() || head[listKey] != listVersion || !head["name"].is_string() ||
        !head["language"].is_string()) {
        return tl::unexpected(ImportFault{ImportFault::Reason::NotAKeptList});
    }
    RawList list;
    list.name = head["name"].get<std::string>();
    list.language = head["language"].get<std::string>();
    list.placeUnit = PlaceUnit::Entry;
    for (int place = 1; !bytes.empty(); ++place) {
        std::string_view clue = takeLine(bytes);
        const std::string_view word = takeUntil(clue, "\t");
        list.add(word, clue, place);
    }
    return list;
}

} // namespace guesswork::words
