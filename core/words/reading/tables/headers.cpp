#include "core/words/reading/tables/headers.h"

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

constexpr std::size_t longestHeader = 200;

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
    Names others;
    Names subjects;
    Names titles;
    Names forms;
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
            add(names.others, kinds.value("others", std::vector<std::string>()));
            add(names.subjects, kinds.value("subjects", std::vector<std::string>()));
            add(names.forms, kinds.value("forms", std::vector<std::string>()));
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
std::vector<std::u32string> namesIn(std::string_view cell, int mostWords = 3) {
    std::vector<std::u32string> names{plainLetters(cell)};
    std::string spaced;
    for (const char each : cell.substr(0, longestHeader)) {
        const bool isHump = each >= 'A' && each <= 'Z' && !spaced.empty() && spaced.back() >= 'a' &&
                            spaced.back() <= 'z'; // "newWord"
        spaced += isHump ? " " : "";
        spaced += std::string_view("_/()").find(each) == std::string_view::npos ? each : ' ';
    }
    spaced = text::tidy(spaced);
    for (std::string_view rest = spaced; !rest.empty() && wordCount(spaced) <= mostWords;) {
        names.push_back(plainLetters(takeUntil(rest, " ")));
    }
    return names;
}

bool isAmong(const Names& names, std::string_view cell, int mostWords = 3) {
    return std::ranges::any_of(namesIn(cell, mostWords),
                               [&names](const auto& name) { return names.contains(name); });
}

} // namespace

Name nameIn(std::string_view cell) {
    if (hasDigit(cell) && mentionsWords(cell) && !isAmong(known().words, cell)) { // "Week 3" is a title.
        return {};
    }
    const std::u32string letters = plainLetters(cell);
    const std::array<std::pair<const Names*, Role>, 3> roles{
        {{&known().words, Role::Words}, {&known().clues, Role::Clues}, {&known().others, Role::Other}}};
    for (const auto& [names, role] : roles) {
        if (names->contains(letters)) {
            return {.role = role, .isExact = true, .isForeign = !known().own.contains(letters)};
        }
    }
    // "Word class" and "Word meaning" hold no words, so the later roles come first.
    for (const auto& [names, role] : {roles[2], roles[1], roles[0]}) {
        if (isAmong(*names, cell)) {
            return {role};
        }
    }
    return languageNamedBy(cell) ? Name{Role::Language, letters.size() > 2 && wordCount(cell) == 1}
                                 : Name{.isSubject = isAmong(known().subjects, cell, 2)};
}

bool isFormLabel(std::string_view cell) {
    return known().forms.contains(plainLetters(cell));
}

bool mentionsWords(std::string_view title) {
    constexpr int mostWords = 12;
    return isAmong(known().titles, title, mostWords);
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

} // namespace guesswork::words
