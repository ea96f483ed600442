#include "core/words/lines.h"
#include "core/words/reading/text/readers.h"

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

bool isUnfit(std::string_view line, const HunspellOptions& options) {
    line = line.substr(0, line.find('\t'));
    takeUntil(line, "/");
    std::string_view flags = takeField(line);
    if (!options.aliases.empty()) {
        std::size_t alias = 0;
        std::from_chars(std::to_address(flags.begin()), std::to_address(flags.end()), alias);
        flags = alias > 0 && alias < options.aliases.size() ? options.aliases[alias] : std::string_view();
    }
    return std::ranges::any_of(options.unfitFlags, [&](const std::string& flag) {
        return hasFlag(flags, flag, options.flagNotation);
    });
}

} // namespace

HunspellOptions hunspellOptions(std::string_view affixBytes) {
    constexpr std::string_view byteOrderMark = "\xEF\xBB\xBF";
    // Rude words, misspellings, and stems that are not words by themselves.
    constexpr std::array<std::string_view, 5> unfit{"NOSUGGEST", "FORBIDDENWORD", "NEEDAFFIX", "PSEUDOROOT",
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
        } else if (std::ranges::count(unfit, name) > 0 && !value.empty() &&
                   options.unfitFlags.size() < unfit.size()) {
            options.unfitFlags.emplace_back(value);
        }
    }
    return options;
}

std::vector<int> removeUnfitWords(std::string& dictionaryBytes, const HunspellOptions& options) {
    std::vector<int> removed;
    std::string_view rest = dictionaryBytes;
    for (int number = 1; !rest.empty() && !options.unfitFlags.empty(); ++number) {
        const std::size_t start = dictionaryBytes.size() - rest.size();
        if (const std::string_view line = takeRawLine(rest);
            !line.starts_with('#') && isUnfit(line, options)) {
            std::fill_n(&dictionaryBytes[start], line.size(), ' ');
            removed.push_back(number);
        }
    }
    return removed;
}

ReadResult readHunspell(std::string_view text, const ReadOptions& options) {
    if (options.column > 1 || options.clueColumn > 1) {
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
