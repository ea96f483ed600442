#include "core/utf8_path.h"
#include "core/words/lines.h"
#include "core/words/reading/text/readers.h"

#include <hunspell.hxx>

#include <array>
#include <charconv>
#include <memory>

namespace guesswork::words {
namespace {

/// Like takeLine(), for bytes whose lines may still end in CR or CRLF.
std::string_view takeRawLine(std::string_view& rest) {
    const std::string_view line = rest.substr(0, rest.find_first_of("\r\n"));
    rest.remove_prefix(line.size());
    rest.remove_prefix(rest.starts_with("\r\n") ? 2 : std::min<std::size_t>(1, rest.size()));
    return line;
}

std::string_view takeField(std::string_view& rest) {
    rest = trimmed(rest);
    const std::string_view field = rest.substr(0, rest.find_first_of(" \t"));
    rest.remove_prefix(field.size());
    return field;
}

/// `notation` is the value of the FLAG option.
bool hasFlag(std::string_view flags, std::string_view flag, std::string_view notation) {
    if (notation == "num") {
        while (!flags.empty()) {
            if (takeUntil(flags, ",") == flag) {
                return true;
            }
        }
        return false;
    }
    const std::size_t width = notation == "long" ? 2 : 1;
    for (std::size_t start = 0; start < flags.size(); start += width) {
        if (flags.substr(start).starts_with(flag)) {
            return true;
        }
    }
    return false;
}

bool isRude(std::string_view flags, const HunspellOptions& options) {
    if (!options.aliases.empty()) {
        std::size_t alias = 0;
        std::from_chars(std::to_address(flags.begin()), std::to_address(flags.end()), alias);
        flags = alias > 0 && alias < options.aliases.size() ? options.aliases[alias] : std::string_view();
    }
    return !options.rudeFlag.empty() && hasFlag(flags, options.rudeFlag, options.flagNotation);
}

struct DictionaryLine {
    std::string word;
    std::string_view flags;
};

DictionaryLine splitDictionaryLine(std::string_view line) {
    line = line.substr(0, line.find('\t'));
    // Fields such as "po:noun" may follow after a space instead of a tab.
    if (const std::size_t colon = line.find(':');
        colon != std::string_view::npos && colon > 3 && line[colon - 3] == ' ') {
        line = line.substr(0, colon - 3);
    }
    std::string word(takeUntil(line, "/"));
    while (word.ends_with('\\') && !line.empty()) { // A slash that belongs to the word.
        word.back() = '/';
        word += takeUntil(line, "/");
    }
    return {word.starts_with('#') ? "" : std::string(trimmed(word)), takeField(line)};
}

/// LibreOffice's own kind: a few settings, a rule, and then words in which "=" marks a place for a hyphen.
RawList readPersonalDictionary(std::string_view text) {
    RawList list;
    bool holdsMistakes = false;
    int number = 1;
    for (std::string_view line; !text.empty() && line != "---"; ++number) {
        line = trimmed(takeLine(text));
        holdsMistakes = holdsMistakes || line == "type: negative";
        if (std::string_view value = line; takeUntil(value, ": ") == "lang" && value != "<none>") {
            list.language = value;
        }
    }
    for (; !text.empty() && !list.isOverLimit(); ++number) {
        std::string word(takeLine(text));
        std::erase(word, '=');
        if (holdsMistakes && !word.empty()) {
            list.unfitPlaces.push_back(number);
        } else {
            list.add(word, {}, number);
        }
    }
    return list;
}

} // namespace

HunspellOptions hunspellOptions(std::string_view affixBytes) {
    constexpr std::string_view byteOrderMark = "\xEF\xBB\xBF";
    constexpr std::array<std::string_view, 4> ofNonWords{"FORBIDDENWORD", "NEEDAFFIX", "PSEUDOROOT",
                                                         "ONLYINCOMPOUND"};
    affixBytes.remove_prefix(affixBytes.starts_with(byteOrderMark) ? byteOrderMark.size() : 0);
    HunspellOptions options{.encoding = "ISO8859-1"};
    while (!affixBytes.empty()) {
        std::string_view line = takeRawLine(affixBytes);
        const std::string_view name = takeField(line);
        const std::string_view value = takeField(line);
        if (name == "AF") {
            options.aliases.emplace_back(value);
        } else if (name == "SET" && !value.empty()) {
            options.encoding = value == "microsoft-cp1251" ? "windows-1251" : value;
        } else if (name == "FLAG") {
            options.flagNotation = value;
        } else if (name == "NOSUGGEST") {
            options.rudeFlag = value;
        }
        options.hasNonWords = options.hasNonWords || std::ranges::count(ofNonWords, name) > 0;
    }
    return options;
}

std::vector<int> removeUnfitWords(const std::filesystem::path& path, std::string& dictionaryBytes,
                                  const HunspellOptions& options) {
    // Flags alone do not tell what is a word: French "chat" needs an ending, which may be empty.
    std::optional<Hunspell> judge;
    if (options.hasNonWords) {
        judge.emplace(utf8Of(std::filesystem::path(path).replace_extension(".aff")).c_str(),
                      utf8Of(path).c_str());
    }
    std::vector<int> removed;
    std::string_view rest = judge || !options.rudeFlag.empty() ? dictionaryBytes : std::string_view();
    for (int number = 1; !rest.empty() && removed.size() <= mostEntries; ++number) {
        const std::size_t start = dictionaryBytes.size() - rest.size();
        const std::string_view line = takeRawLine(rest);
        const auto [word, flags] = splitDictionaryLine(line);
        if (!word.empty() && !flags.empty() && (isRude(flags, options) || (judge && !judge->spell(word)))) {
            std::fill_n(&dictionaryBytes[start], line.size(), ' ');
            removed.push_back(number);
        }
    }
    return removed;
}

ReadResult readHunspell(std::string_view text, const ReadOptions& options) {
    if (options.choices.column > 1 || options.choices.clueColumn > 1) {
        return tl::unexpected(ImportFault{ImportFault::Reason::NoSuchColumn, {}, 1});
    }
    if (text.starts_with("OOoUserDict1")) {
        return readPersonalDictionary(text);
    }
    RawList list;
    for (int number = 1; !text.empty(); ++number) {
        const std::string word = splitDictionaryLine(takeLine(text)).word;
        const bool isCount =
            list.entries.empty() && word.find_first_not_of("0123456789") == std::string::npos;
        if (!isCount && !list.add(word, {}, number)) {
            break;
        }
    }
    return list;
}

} // namespace guesswork::words
