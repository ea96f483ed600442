#include "core/text/world_languages.h"

#include "core/text/icu_alphabet.h"
#include "core/text/language.h"

#include <unicode/locid.h>
#include <unicode/uchar.h>
#include <unicode/uloc.h>
#include <unicode/uscript.h>

#include <algorithm>
#include <mutex>
#include <set>
#include <stdexcept>

namespace guesswork::text {
namespace {

icu::Locale withLikelyScript(const std::string& name) {
    UErrorCode status = U_ZERO_ERROR;
    icu::Locale locale(name.c_str());
    locale.addLikelySubtags(status);
    return locale;
}

/// The locales whose letters ICU knows, by its own names for them: "de", "sr_Latn".
const std::set<std::string>& localesWithData() {
    static const std::set<std::string> all = [] {
        std::set<std::string> names;
        for (std::int32_t index = 0; index < uloc_countAvailable(); ++index) {
            names.insert(uloc_getAvailable(index));
        }
        return names;
    }();
    return all;
}

/// Scripts with capitals are alphabets, but for the syllables of Cherokee. So are those written from the
/// right.
bool isAlphabetic(const char* scriptName) {
    const auto script = static_cast<UScriptCode>(u_getPropertyValueEnum(UCHAR_SCRIPT, scriptName));
    return (uscript_isCased(script) && script != USCRIPT_CHEROKEE) || uscript_isRightToLeft(script) ||
           script == USCRIPT_GEORGIAN || script == USCRIPT_TIFINAGH;
}

std::string icuNameOf(std::string_view tag) {
    std::string name(tag.substr(0, tag.find_first_of(".@")));
    std::ranges::replace(name, '-', '_');
    return name;
}

std::string commonestLanguageIn(const char* scriptName) {
    return withLikelyScript(std::string("und_") + scriptName).getLanguage();
}

Alphabet makeAlphabet(const std::string& name) {
    if (localesWithData().contains(name)) {
        return icuAlphabet(name);
    }
    // ICU knows little more than the name and the script of some languages, such as Latin.
    return icuAlphabet(commonestLanguageIn(withLikelyScript(name).getScript()));
}

} // namespace

std::optional<std::string> listLanguageOf(std::string_view locale) {
    constexpr std::size_t longestLocale = 40;
    if (auto builtIn = languageOfLocale(locale); builtIn || locale.size() > longestLocale) {
        return builtIn;
    }
    const std::string name = icuNameOf(locale);
    const std::string code = icu::Locale(name.c_str()).getLanguage();
    // ICU would also take "cat" for Catalan, but that may be any file's name.
    if (code.size() != std::min(name.size(), name.find('_')) ||
        (!localesWithData().contains(code) && !std::ranges::binary_search(namedLanguages(), code))) {
        return std::nullopt;
    }
    const std::string usualScript = withLikelyScript(code).getScript();
    std::string script = withLikelyScript(name).getScript();
    script = localesWithData().contains(code + '_' + script) ? script : usualScript;
    if (!isAlphabetic(script.c_str())) {
        return std::nullopt;
    }
    return script == usualScript ? code : code + '-' + script;
}

std::vector<std::string> listLanguages() {
    std::set<std::string> locales = localesWithData();
    for (const std::vector<std::string>& codes : {namedLanguages(), languageCodes()}) {
        locales.insert(codes.begin(), codes.end());
    }
    std::set<std::string> tags;
    for (const std::string& locale : locales) {
        if (const auto tag = listLanguageOf(locale)) {
            tags.insert(*tag);
        }
    }
    return {tags.begin(), tags.end()};
}

const Alphabet& alphabetOf(std::string_view tag) {
    if (languageOfLocale(tag) == tag) {
        return language(tag).alphabet;
    }
    static std::mutex mutex;
    static std::map<std::string, Alphabet, std::less<>> made;
    const std::scoped_lock guard(mutex);
    if (const auto known = made.find(tag); known != made.end()) {
        return known->second;
    }
    if (listLanguageOf(tag) != tag) {
        throw std::invalid_argument("there is no language \"" + std::string(tag) + '"');
    }
    return made.emplace(tag, makeAlphabet(icuNameOf(tag))).first->second;
}

std::optional<std::string> languageOfLetter(char32_t letter) {
    UErrorCode status = U_ZERO_ERROR;
    const char* script = uscript_getShortName(uscript_getScript(static_cast<UChar32>(letter), &status));
    return isAlphabetic(script) ? listLanguageOf(commonestLanguageIn(script) + '_' + script) : std::nullopt;
}

std::string languageName(std::string_view tag, std::string_view inLanguage) {
    icu::UnicodeString name;
    std::string utf8;
    icu::Locale(icuNameOf(tag).c_str()).getDisplayName(icu::Locale(icuNameOf(inLanguage).c_str()), name);
    return name.toUTF8String(utf8);
}

std::vector<std::string> namedLanguages() {
    std::vector<std::string> codes;
    for (const char* const* code = uloc_getISOLanguages(); *code != nullptr; ++code) {
        if (std::string_view(*code).size() == 2) {
            codes.emplace_back(*code);
        }
    }
    std::ranges::sort(codes);
    return codes;
}

} // namespace guesswork::text
