#include "core/text/language.h"
#include "core/words/built_in.h"

#include <gmock/gmock.h>
#include <hunspell.hxx>
#include <unicode/unistr.h>

#include <filesystem>
#include <sstream>

namespace guesswork::words {
namespace {

class BuiltInSpelling : public testing::TestWithParam<std::string> {};

/// The language's Hunspell dictionary, without its ending. British English sorts before American.
std::string dictionaryFor(const std::string& language) {
    std::string first;
    std::error_code absent;
    for (const auto& file : std::filesystem::directory_iterator("/usr/share/hunspell", absent)) {
        const std::string stem = (file.path().parent_path() / file.path().stem()).string();
        if (text::languageOfLocale(file.path().stem().string()) == language &&
            (first.empty() || stem < first)) {
            first = stem;
        }
    }
    return first;
}

TEST_P(BuiltInSpelling, EveryBuiltInWordIsInTheDictionary) {
    const std::string stem = dictionaryFor(GetParam());
    if (stem.empty()) {
        GTEST_SKIP() << "no Hunspell dictionary is installed for " << GetParam();
    }
    Hunspell dictionary((stem + ".aff").c_str(), (stem + ".dic").c_str());
    const auto isKnown = [&dictionary](const std::string& word) {
        std::string encoded(word.size(), '\0');
        encoded.resize(icu::UnicodeString::fromUTF8(word).extract(0, INT32_MAX, encoded.data(),
                                                                  static_cast<std::uint32_t>(encoded.size()),
                                                                  dictionary.get_dict_encoding().c_str()));
        return dictionary.spell(encoded);
    };
    EXPECT_FALSE(isKnown("qzxjkv"));
    const auto list = builtInWords(GetParam());
    for (const Entry& entry : list->entries) {
        std::istringstream phrase(entry.word);
        for (std::string word; phrase >> word;) {
            EXPECT_TRUE(isKnown(word)) << word;
        }
    }
}

INSTANTIATE_TEST_SUITE_P(Languages, BuiltInSpelling, testing::ValuesIn(text::languageCodes()),
                         [](const auto& each) { return each.param; });

} // namespace
} // namespace guesswork::words
