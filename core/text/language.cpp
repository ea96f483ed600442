#include "core/text/language.h"

#include "core/resources.h"
#include "core/text/unicode.h"

#include <nlohmann/json.hpp>

#include <algorithm>
#include <filesystem>
#include <stdexcept>

namespace guesswork::text {
namespace {

constexpr std::string_view alphabetsFolder = "alphabets/";

std::string codeOf(std::string_view path) {
    return std::filesystem::path(path).stem().string();
}

Language readLanguage(std::string_view path, std::string_view content) {
    const auto file = nlohmann::json::parse(content);
    const auto letters = [](const std::string& written) { return composed(codePoints(written)); };

    Alphabet alphabet;
    alphabet.language = codeOf(path);
    alphabet.keys = readKeys(tidy(file.at("keys").get<std::string>()));
    alphabet.keysApart = letters(file.value("keysApart", ""));
    alphabet.spellingKeys = letters(file.value("spellingKeys", ""));
    if (alphabet.hasDigraphs()) {
        alphabet.spellingKeys += letterBreak;
    }
    alphabet.shortensDoubles = file.value("shortensDoubles", false);
    alphabet.joinsMiddleDot = file.value("joinsMiddleDot", false);
    alphabet.ignoredMarks = membersOf(file.value("ignoredMarks", "[]"));
    for (const auto& [key, others] : file.value("uncovers", std::map<std::string, std::string>{})) {
        for (const char32_t other : letters(others)) {
            alphabet.uncovered[other] = letters(key).at(0);
        }
    }
    return {codeOf(path),
            file.at("name").get<std::string>(),
            alphabet,
            file.value("wordHeaders", std::vector<std::string>{}),
            file.value("clueHeaders", std::vector<std::string>{}),
            file.value("dictionaries", std::vector<std::string>{}),
            letters(file.value("codeLetters", ""))};
}

} // namespace

const std::vector<Language>& languages() {
    static const std::vector<Language> all = [] {
        std::vector<Language> found;
        for (const auto& [path, content] : resources()) {
            if (path.starts_with(alphabetsFolder)) {
                found.push_back(readLanguage(path, content));
            }
        }
        return found;
    }();
    return all;
}

std::vector<std::string> languageCodes() {
    std::vector<std::string> codes;
    for (const auto& [path, content] : resources()) {
        if (path.starts_with(alphabetsFolder)) {
            codes.push_back(codeOf(path));
        }
    }
    return codes;
}

const Language& language(std::string_view code) {
    const auto found = std::ranges::find(languages(), code, &Language::code);
    if (found == languages().end()) {
        throw std::invalid_argument("there is no language \"" + std::string(code) + '"');
    }
    return *found;
}

std::optional<std::string> languageOfLocale(std::string_view locale) {
    const auto found =
        std::ranges::find(languages(), locale.substr(0, locale.find_first_of("_-.")), &Language::code);
    return found == languages().end() ? std::nullopt : std::optional(found->code);
}

} // namespace guesswork::text
