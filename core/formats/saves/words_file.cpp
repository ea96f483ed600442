#include "core/formats/saves/words_file.h"

#include "core/formats/json_fields.h"
#include "core/hangman/secret.h"
#include "core/text/language.h"
#include "core/text/unicode.h"
#include "core/words/list_alphabet.h"
#include "core/words/readers/lines.h"

namespace guesswork::saving {
namespace {

constexpr const char* wordsKey = "guesswork-words";
constexpr int wordsVersion = 1;

text::Alphabet readAlphabet(const Json& head) {
    const auto letters = [&head](const char* key) {
        return text::codePoints(head.at(key).get<std::string>());
    };
    text::Alphabet alphabet;
    alphabet.keys = letters("keys");
    alphabet.keysApart = letters("keysApart");
    alphabet.spellingKeys = letters("spellingKeys");
    alphabet.ignoredMarks = letters("ignoredMarks");
    const std::u32string pairs = letters("uncovered");
    const std::u32string keys = alphabet.allKeys();
    require(!alphabet.keys.empty() && std::ssize(keys) <= words::mostKeys &&
            std::ranges::is_sorted(alphabet.ignoredMarks));
    for (std::size_t index = 0; index < pairs.size(); index += 2) {
        require(keys.find(pairs.at(index + 1)) != std::u32string::npos);
        alphabet.uncovered[pairs[index]] = pairs[index + 1];
    }
    return alphabet;
}

words::ListPointer readList(std::string_view bytes) {
    require(text::isUtf8(bytes) && bytes.ends_with('\n'));
    const Json head = parse(words::takeLine(bytes));
    require(head.at(wordsKey) == wordsVersion);
    auto list = std::make_shared<words::WordList>();
    list->name = head.at("name").get<std::string>();
    list->language = text::language(head.at("language").get<std::string>()).code;
    list->alphabet = readAlphabet(head);
    while (!bytes.empty()) {
        std::string_view clue = words::takeLine(bytes);
        const std::string_view word = words::takeUntil(clue, "\t");
        const int letters =
            text::letterCount(hangman::spellSecret(word, list->alphabet, hangman::Rules::classic()).value());
        list->entries.push_back({std::string(word), std::string(clue), static_cast<std::uint8_t>(letters)});
    }
    require(std::ssize(list->entries) == numberIn(head.at("words"), {1, anyCount.most}));
    return list;
}

} // namespace

std::string toWordsFile(const words::WordList& list) {
    const text::Alphabet& alphabet = list.alphabet;
    std::u32string pairs;
    for (const auto& [letter, key] : alphabet.uncovered) {
        pairs += {letter, key};
    }
    const Json head{{wordsKey, wordsVersion},
                    {"name", text::tidy(list.name)},
                    {"language", list.language},
                    {"words", list.entries.size()},
                    {"keys", text::toUtf8(alphabet.keys)},
                    {"keysApart", text::toUtf8(alphabet.keysApart)},
                    {"spellingKeys", text::toUtf8(alphabet.spellingKeys)},
                    {"ignoredMarks", text::toUtf8(alphabet.ignoredMarks)},
                    {"uncovered", text::toUtf8(pairs)}};
    std::string file = head.dump() + '\n';
    for (const words::Entry& entry : list.entries) { // Entries are tidy, so they hold no tab or line end.
        file.append(entry.word).append("\t").append(entry.clue).append("\n");
    }
    return file;
}

words::ListPointer readWordsFile(std::string_view bytes) {
    try {
        return readList(bytes);
    } catch (const std::exception&) {
        return nullptr;
    }
}

} // namespace guesswork::saving
