#include "core/words/reading/text/headers.h"

#include "core/resources.h"
#include "core/text/language.h"
#include "core/text/unicode.h"
#include "core/text/world_languages.h"
#include "core/words/lines.h"

#include <nlohmann/json.hpp>

#include <map>
#include <set>

namespace guesswork::words {
namespace {

constexpr std::size_t mostTitleRows = 10;
constexpr std::size_t longestHeader = 200;
constexpr std::size_t mostHeaders = 256;

/// The letters of a header without case or accents, up to any remark in brackets.
std::u32string plainLetters(std::string_view cell) {
    std::u32string letters =
        text::decomposed(text::codePoints(cell.substr(0, std::min(longestHeader, cell.find('(')))));
    std::erase_if(letters, [](char32_t each) { return !text::isLetter(each); });
    std::ranges::transform(letters, letters.begin(), text::capital);
    return letters;
}

using Names = std::set<std::u32string>;

struct KnownNames {
    Names words;
    Names clues;
    Names titles;
    Names own; ///< Of words or clues, in a language of the window.
    std::vector<std::string> languages;
};

const KnownNames& known() {
    static const KnownNames all = [] {
        KnownNames names;
        const auto add = [](Names& to, const std::vector<std::string>& more) {
            std::ranges::transform(more, std::inserter(to, to.end()), plainLetters);
        };
        for (const text::Language& language : text::languages()) {
            add(names.words, language.wordHeaders);
            add(names.clues, language.clueHeaders);
            add(names.own, language.wordHeaders);
            add(names.own, language.clueHeaders);
        }
        const auto file = nlohmann::json::parse(resources().at("lists/headers.json"));
        for (const auto& [language, kinds] : file.items()) {
            add(names.words, kinds.value("words", std::vector<std::string>()));
            add(names.clues, kinds.value("clues", std::vector<std::string>()));
            add(names.titles, kinds.at("titles").get<std::vector<std::string>>());
            names.languages.push_back(language);
        }
        return names;
    }();
    return all;
}

/// Every language under its own name, and as the languages of headers.json call it.
const std::map<std::u32string, std::string>& languagesByName() {
    static const auto all = [] {
        std::map<std::u32string, std::string> codes;
        for (const std::string& code : text::namedLanguages()) {
            codes.emplace(plainLetters(text::languageName(code, code)), code);
            for (const std::string& inLanguage : known().languages) {
                codes.emplace(plainLetters(text::languageName(code, inLanguage)), code);
            }
        }
        std::erase_if(codes, [](const auto& each) { return each.first == plainLetters(each.second); });
        return codes;
    }();
    return all;
}

/// The whole of a short header, and then each of its words: "Spanish word" names two things.
std::vector<std::u32string> namesIn(std::string_view cell, int mostWords = 2) {
    std::vector<std::u32string> names{plainLetters(cell)};
    std::string spaced(cell.substr(0, longestHeader));
    std::ranges::replace_if(
        spaced, [](char each) { return each == '_' || each == '/' || each == '(' || each == ')'; }, ' ');
    spaced = text::tidy(spaced);
    for (std::string_view rest = spaced; !rest.empty() && wordCount(spaced) <= mostWords;) {
        names.push_back(plainLetters(takeUntil(rest, " ")));
    }
    return names;
}

bool isAmong(const Names& names, std::string_view cell, int mostWords = 2) {
    return std::ranges::any_of(namesIn(cell, mostWords),
                               [&names](const auto& name) { return names.contains(name); });
}

std::span<const std::string> headersOf(const Row& row) {
    return std::span(row.cells).first(std::min(row.cells.size(), mostHeaders));
}

bool isCommonLanguage(const std::string& code) {
    return std::ranges::count(known().languages, code) > 0;
}

/// "English, Spanish" is a header, but "English, anglais" is an entry.
bool namesLanguages(const Row& row, const Row& next) {
    std::vector<std::string> named;
    std::vector<std::string> coded;
    for (const std::string& cell : headersOf(row)) {
        if (const auto code = languageNamedBy(cell)) {
            (plainLetters(cell).size() == 2 ? coded : named).push_back(*code);
        }
    }
    if (named.empty()) {
        return coded.size() > 1 && coded[0] != coded[1];
    }
    const bool nextNamesOne = std::ranges::any_of(headersOf(next), [](const std::string& cell) {
        return plainLetters(cell).size() > 2 && languageNamedBy(cell);
    });
    return !nextNamesOne && (named.size() > 1 ? named[0] != named[1] : isCommonLanguage(named[0]));
}

/// Whether it has a capital wherever the rows below have small letters, in two columns or more.
bool standsOutByCase(const Row& row, std::span<const Row> below) {
    int columns = 0;
    for (int column = 1; column <= std::ssize(headersOf(row)); ++column) {
        const auto isSmall = [column](const Row& other) { return !startsWithCapital(other.at(column)); };
        columns += startsWithCapital(row.at(column)) && std::ranges::all_of(below, isSmall) ? 1 : 0;
    }
    return columns > 1 && below.size() > 1;
}

/// "clue 1" is no header if "clue 2" is below it.
bool differOnlyByNumber(const Row& row, const Row& next) {
    for (int column = 1; column <= std::ssize(headersOf(row)); ++column) {
        if (hasDigit(row.at(column)) && namesClues(row.at(column)) && namesClues(next.at(column))) {
            return true;
        }
    }
    return false;
}

bool isLikelyHeader(const Row& row, std::span<const Row> below) {
    // "answer, what a question wants" is an entry; "Word, Week" over more rows is a header.
    if (below.empty() || row.filled() < 2 ||
        std::ranges::any_of(row.cells, [](const std::string& cell) { return wordCount(cell) > 2; })) {
        return false;
    }
    // A foreign name could be any word of a list, so it must at least look like a header.
    const auto isName = [&](const std::string& cell) {
        return known().own.contains(plainLetters(cell)) ||
               ((namesWords(cell) || namesClues(cell)) && startsWithCapital(cell) &&
                startsWithCapital(row.cells.back()));
    };
    return std::ranges::any_of(headersOf(row), isName) || standsOutByCase(row, below) ||
           namesLanguages(row, below.front());
}

} // namespace

bool namesWords(std::string_view cell) {
    return known().words.contains(plainLetters(cell)) ||
           (isAmong(known().words, cell) && !isAmong(known().clues, cell));
}

bool namesClues(std::string_view cell) {
    return isAmong(known().clues, cell);
}

bool mentionsWords(std::string_view title) {
    constexpr int mostWords = 12;
    return isAmong(known().titles, title, mostWords) || languageNamedBy(title);
}

std::optional<std::string> languageNamedBy(std::string_view cell) {
    const bool hasRegion =
        cell.size() == 5 && cell.find_first_of("-_") == 2 && startsWithCapital(cell.substr(4));
    cell = hasRegion && !startsWithCapital(cell) ? cell.substr(0, 2) : cell; // "en-GB"
    for (const std::string& code : known().languages) {
        if (cell.size() == code.size() && plainLetters(cell) == plainLetters(code)) {
            return code;
        }
    }
    for (const std::u32string& name : namesIn(cell)) {
        if (const auto found = languagesByName().find(name); found != languagesByName().end()) {
            return found->second;
        }
    }
    return std::nullopt;
}

bool isSureHeader(const Row& row) {
    const auto has = [&row](const Names& names) {
        return std::ranges::any_of(
            headersOf(row), [&](const std::string& cell) { return names.contains(plainLetters(cell)); });
    };
    return row.filled() > 1 && has(known().words) && has(known().clues);
}

std::optional<std::size_t> findHeader(std::span<const Row> sample) {
    bool onlyTitlesAbove = true;
    for (std::size_t index = 0; index < std::min(sample.size(), mostTitleRows); ++index) {
        const Row& row = sample[index];
        // Further down, "question, answer" may be an entry like any other.
        const bool mayStartTable =
            onlyTitlesAbove || row.gapBefore || row.filled() > sample[index - 1].filled();
        if (index + 1 < sample.size() && differOnlyByNumber(row, sample[index + 1])) {
            break;
        }
        if ((mayStartTable && isSureHeader(row)) ||
            (onlyTitlesAbove && isLikelyHeader(row, sample.subspan(index + 1)))) {
            return index;
        }
        onlyTitlesAbove = onlyTitlesAbove && (row.filled() == 1 || (index == 0 && row.gapAfter));
    }
    return std::nullopt;
}

} // namespace guesswork::words
