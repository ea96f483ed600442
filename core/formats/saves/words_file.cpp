#include "core/formats/saves/words_file.h"

#include "core/formats/json_fields.h"
#include "core/text/language.h"
#include "core/text/unicode.h"
#include "core/text/world_languages.h"
#include "core/words/lines.h"

namespace guesswork::saving {
namespace {

constexpr const char* wordsKey = "guesswork-words";
constexpr int wordsVersion = 2;

using LetterMap = std::map<char32_t, char32_t>;

std::string writePairs(const LetterMap& map) {
    std::u32string pairs;
    for (const auto& [from, to] : map) {
        pairs += {from, to};
    }
    return text::writeKeys(pairs);
}

LetterMap readPairs(const std::string& written) {
    const std::u32string pairs = text::readKeys(written);
    LetterMap map;
    for (std::size_t index = 0; index < pairs.size(); index += 2) {
        map[pairs[index]] = pairs.at(index + 1);
    }
    return map;
}

/// Version 1 knew no digraphs, no joined middle dot and no writing from the right.
void upgrade(text::Alphabet& alphabet, const text::Alphabet& language) {
    if (alphabet.keys == language.withDigraphs(false).keys) {
        alphabet.keys = language.keys;
        alphabet.keysApart.insert(0, language.hasDigraphs() ? language.keysApart : U"");
        alphabet.spellingKeys = language.spellingKeys;
        alphabet.shortensDoubles = language.shortensDoubles;
        alphabet.joinsMiddleDot = language.joinsMiddleDot;
    } else if (const auto ofScript = text::languageOfLetter(alphabet.keys.front())) {
        alphabet.writing.rightToLeft = text::alphabetOf(*ofScript).writing.rightToLeft;
    }
}

text::Alphabet readAlphabet(const Json& head) {
    const auto letters = [&head](const char* key) { return text::readKeys(head.at(key).get<std::string>()); };
    text::Alphabet alphabet{letters("keys"),
                            letters("keysApart"),
                            letters("spellingKeys"),
                            letters("ignoredMarks"),
                            readPairs(head.at("uncovered").get<std::string>()),
                            {head.value("rightToLeft", false), readPairs(head.value("capitals", ""))},
                            head.value("shortensDoubles", false),
                            head.value("joinsMiddleDot", false)};
    const std::u32string keys = alphabet.allKeys();
    require(!alphabet.keys.empty() && static_cast<int>(keys.size()) <= 2 * text::mostKeys &&
            std::ranges::is_sorted(alphabet.ignoredMarks));
    for (const auto& [letter, key] : alphabet.uncovered) {
        require(keys.find(key) != std::u32string::npos);
    }
    return alphabet;
}

words::ListPointer readList(std::string_view bytes) {
    require(text::isUtf8(bytes) && bytes.ends_with('\n'));
    const Json head = parse(words::takeLine(bytes));
    auto list = std::make_shared<words::WordList>();
    list->name = head.at("name").get<std::string>();
    list->language = head.at("language").get<std::string>();
    require(!list->language.empty());
    list->alphabet = readAlphabet(head);
    if (numberIn(head.at(wordsKey), {1, wordsVersion}) == 1) {
        upgrade(list->alphabet, text::language(list->language).alphabet);
    }
    if (const auto own = text::languageOfLocale(list->language);
        own && list->alphabet.keys == text::language(*own).alphabet.keys) {
        list->alphabet.language = *own;
    }
    while (!bytes.empty()) {
        std::string_view fields = words::takeLine(bytes);
        words::Entry entry{std::string(words::takeUntil(fields, "\t")),
                           std::string(words::takeUntil(fields, "\t"))};
        entry.image = list->images.add(fields);
        require(!measure(entry, list->alphabet));
        list->entries.push_back(std::move(entry));
    }
    require(std::ssize(list->entries) == numberIn(head.at("words"), {1, anyCount.most}));
    return list;
}

} // namespace

std::string toWordsFile(const words::WordList& list) {
    const text::Alphabet& alphabet = list.alphabet;
    const Json head{{wordsKey, wordsVersion},
                    {"name", text::tidy(list.name)},
                    {"language", list.language},
                    {"words", list.entries.size()},
                    {"keys", text::writeKeys(alphabet.keys)},
                    {"keysApart", text::writeKeys(alphabet.keysApart)},
                    {"spellingKeys", text::writeKeys(alphabet.spellingKeys)},
                    {"ignoredMarks", text::writeKeys(alphabet.ignoredMarks)},
                    {"uncovered", writePairs(alphabet.uncovered)},
                    {"rightToLeft", alphabet.writing.rightToLeft},
                    {"capitals", writePairs(alphabet.writing.capitals)},
                    {"shortensDoubles", alphabet.shortensDoubles},
                    {"joinsMiddleDot", alphabet.joinsMiddleDot}};
    std::string file = head.dump() + '\n';
    for (const words::Entry& entry : list.entries) { // Entries are tidy, so they hold no tab or line end.
        file.append(entry.word)
            .append("\t")
            .append(entry.clue)
            .append(list.images.fieldOf(entry))
            .append("\n");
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
