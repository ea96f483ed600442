#include "core/words/built_in.h"

#include "core/hangman/secret.h"
#include "core/resources.h"
#include "core/text/language.h"
#include "core/text/unicode.h"

#include <algorithm>
#include <sstream>
#include <stdexcept>

namespace guesswork::words {

std::shared_ptr<const WordList> builtInWords(std::string_view language) {
    auto list = std::make_shared<WordList>();
    list->language = language;
    list->alphabet = text::language(language).alphabet;

    std::istringstream file{std::string(resources().at("words/" + list->language + ".txt"))};
    for (std::string line; std::getline(file, line);) {
        const std::size_t tab = line.find('\t');
        const std::string first = text::tidy(line.substr(0, tab));
        if (first.starts_with('[')) {
            list->topics.push_back(first.substr(1, first.size() - 2));
        } else if (!first.empty() && !first.starts_with('#')) {
            const auto spelling = hangman::spellSecret(first, list->alphabet, hangman::Rules::classic());
            if (!spelling || tab == std::string::npos || list->topics.empty()) {
                throw std::runtime_error("a built-in word is unplayable or lacks clue or topic: " + first);
            }
            list->entries.push_back({first, text::tidy(line.substr(tab + 1)),
                                     static_cast<std::uint8_t>(text::letterCount(*spelling)),
                                     static_cast<Topic>(list->topics.size() - 1)});
        }
    }
    return list;
}

std::string asOnTiles(std::string_view word) {
    std::u32string letters = text::codePoints(text::tidy(word));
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
