#include "core/words/built_in.h"

#include "core/resources.h"
#include "core/text/language.h"
#include "core/text/unicode.h"
#include "core/words/lines.h"

#include <algorithm>
#include <mutex>
#include <sstream>
#include <stdexcept>

namespace guesswork::words {

namespace {

/// The files are tidy already, which a test checks.
ListPointer readBuiltIn(std::string_view language) {
    auto list = std::make_shared<WordList>();
    list->language = language;
    list->alphabet = text::language(language).alphabet;

    std::istringstream file{std::string(resources().at("words/" + list->language + ".txt"))};
    for (std::string line; std::getline(file, line);) {
        std::string_view fields = line;
        const std::string first(trimmed(takeUntil(fields, "\t")));
        const std::string second(trimmed(takeUntil(fields, "\t")));
        if (first.starts_with('[')) {
            if (!second.empty()) {
                list->formerTopics[second] = static_cast<Topic>(list->topics.size());
            }
            list->topics.push_back(first.substr(1, first.size() - 2));
        } else if (!first.empty() && !first.starts_with('#')) {
            Entry entry{first, second, 0, static_cast<Topic>(list->topics.size() - 1),
                        trimmed(fields) == "easy"};
            if (measure(entry, list->alphabet) || second.empty() || list->topics.empty()) {
                throw std::runtime_error("a built-in word is unplayable or lacks clue or topic: " + first);
            }
            list->entries.push_back(std::move(entry));
        }
    }
    return list;
}

} // namespace

ListPointer builtInWords(std::string_view language) {
    static std::mutex mutex;
    static std::map<std::string, ListPointer> lists;
    const std::scoped_lock guard(mutex);
    ListPointer& list = lists[std::string(language)];
    if (!list) {
        list = readBuiltIn(language);
    }
    return list;
}

std::string asOnTiles(std::string_view word) {
    std::u32string letters = text::codePoints(text::withoutLetterBreaks(text::tidy(word)));
    std::ranges::transform(letters, letters.begin(), text::capital);
    std::ranges::replace(letters, U'’', U'\'');
    return text::toUtf8(letters);
}

const Entry* findWord(const WordList& list, std::string_view word) {
    const auto found = std::ranges::find(list.entries, asOnTiles(word),
                                         [](const Entry& entry) { return asOnTiles(entry.word); });
    return found != list.entries.end() ? &*found : nullptr;
}

} // namespace guesswork::words
