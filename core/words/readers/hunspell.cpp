#include "core/words/readers/lines.h"
#include "core/words/readers/readers.h"

namespace guesswork::words {

std::string hunspellEncoding(std::string_view affixBytes) {
    while (!affixBytes.empty()) {
        const std::string_view line = affixBytes.substr(0, affixBytes.find_first_of("\r\n"));
        affixBytes.remove_prefix(std::min(affixBytes.size(), line.size() + 1));
        if (line.starts_with("SET ") || line.starts_with("SET\t")) {
            const std::string_view name = trimmed(line.substr(4));
            return name == "microsoft-cp1251" ? "windows-1251" : std::string(name);
        }
    }
    return {};
}

ReadResult readHunspell(std::string_view text, std::optional<int> column) {
    if (column > 1) {
        return tl::unexpected(ImportFault{ImportFault::Reason::NoSuchColumn, {}, 1});
    }
    RawList list;
    for (int number = 1; !text.empty(); ++number) {
        const std::string_view line = takeLine(text);
        std::string_view word = line.substr(0, line.find_first_of("/\t"));
        // Fields such as "po:noun" may follow after a space instead of a tab.
        if (const std::size_t colon = word.find(':');
            colon != std::string_view::npos && colon > 3 && word[colon - 3] == ' ') {
            word = word.substr(0, colon - 3);
        }
        const bool isCount =
            list.entries.empty() && trimmed(word).find_first_not_of("0123456789") == std::string_view::npos;
        if (!isCount && !word.starts_with('#') && !list.add(word, {}, number)) {
            break;
        }
    }
    return list;
}

} // namespace guesswork::words
