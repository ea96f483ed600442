#include "core/text/language.h"
#include "core/text/unicode.h"
#include "core/text/world_languages.h"
#include "core/words/built_in.h"
#include "core/words/tasks/anagram.h"
#include "tests/core/words/rude_reference.h"

#include <gmock/gmock.h>

#include <set>

namespace guesswork::test {
namespace {

using solver::Difficulty;
using testing::ElementsAre;
using testing::IsEmpty;
using words::FillIn;

const RudeReference& reference() {
    static const RudeReference all({"en", "ca", "sl", "hu"});
    return all;
}

words::WordList listIn(const std::string& language, const std::vector<std::string>& words) {
    words::WordList list{language, text::alphabetOf(language), {}, {}};
    for (const std::string& word : words) {
        list.entries.push_back({word, ""});
        EXPECT_FALSE(words::measure(list.entries.back(), list.alphabet)) << word;
    }
    return list;
}

Difficulty levelOf(Seed seed) {
    return static_cast<Difficulty>(seed % 3);
}

/// The tasks that a seed gives.
struct Sheet {
    Sheet(const words::WordList& from, Seed seed, Difficulty hardness, bool joined = true)
        : list(from), level(hardness), digraphs(joined), random(seed),
          fillIns(words::makeFillIns(list, {.digraphs = digraphs}, level, 10, random)) {}

    std::vector<FillIn> anagrams() {
        std::vector<FillIn> jumbled = fillIns;
        words::makeAnagrams(jumbled, list.language, level, random);
        return jumbled;
    }
    std::vector<words::WordSearch> grids() {
        return words::makeWordSearches(fillIns, list.alphabet.withDigraphs(digraphs), list.language, level,
                                       random)
            .grids;
    }

    const words::WordList& list;
    Difficulty level;
    bool digraphs;
    Random random;
    std::vector<FillIn> fillIns;
};

std::u32string jumbleOf(const FillIn& word) {
    std::u32string letters;
    for (const std::u32string& face : word.jumbled) {
        letters += face;
    }
    return letters;
}

std::string answerOf(const FillIn& word) {
    std::u32string capitals = text::codePoints(word.word);
    std::ranges::transform(capitals, capitals.begin(), text::capital);
    return RudeReference::plain(capitals);
}

std::string boxesOf(const FillIn& word) {
    std::string boxes;
    for (std::size_t place = 0; place < word.spelling.size(); ++place) {
        boxes += word.shown[place] ? text::toUtf8(word.spelling[place].face) : "_";
    }
    return boxes;
}

/// How many sheets have each kind of fault.
std::map<std::string, int> faultsIn(const words::WordList& list, Seed sheets) {
    std::map<std::string, int> counts;
    for (Seed seed = 0; seed < sheets; ++seed) {
        Sheet sheet(list, seed, levelOf(seed), seed % 4 > 0);
        std::set<std::string> faults;
        const auto note = [&faults](const char* fault, bool isFound) {
            if (isFound) {
                faults.insert(fault);
            }
        };
        std::set<std::string> answers;
        for (const FillIn& word : sheet.fillIns) {
            note("rude fill-in", !reference().inFillIn(word).empty());
            answers.insert(answerOf(word));
        }
        for (const FillIn& word : sheet.anagrams()) {
            const std::string read = RudeReference::plain(jumbleOf(word));
            note("rude anagram", !reference().inText(read).empty());
            note("anagram that is an answer", answers.contains(read));
            note("word that is not jumbled", read.empty() && answerOf(word).size() > 3);
        }
        std::size_t hidden = 0;
        for (const words::WordSearch& grid : sheet.grids()) {
            note("rude grid", !reference().inGrid(grid).empty());
            note("grid filled with digits", std::ranges::min(grid.rows[0]) < U'A');
            hidden += grid.words.size();
        }
        note("word that is not hidden", hidden != sheet.fillIns.size());
        for (const std::string& fault : faults) {
            ++counts[fault];
        }
    }
    return counts;
}

class NothingRudeIn : public testing::TestWithParam<std::string> {};

TEST_P(NothingRudeIn, TwoThousandSheets) {
    EXPECT_THAT(faultsIn(*words::builtInWords(GetParam()), 2000), IsEmpty());
}

TEST_P(NothingRudeIn, TheListIsVeiledAndSorted) {
    const RudeReference list({GetParam()});
    std::vector<std::string> veiled;
    for (const std::string& word : list.words()) {
        veiled.push_back(rot13(word));
        EXPECT_EQ(word.find_first_not_of("abcdefghijklmnopqrstuvwxyz"), std::string::npos) << veiled.back();
    }
    EXPECT_GE(veiled.size(), 100);
    EXPECT_TRUE(std::ranges::is_sorted(veiled));
    const std::map<std::string, std::string> worst{
        {"en", "shpx"}, {"ca", "zreqn"}, {"sl", "cvmqn"}, {"hu", "snfm"}};
    EXPECT_THAT(veiled, testing::Contains(worst.at(GetParam())));
}

INSTANTIATE_TEST_SUITE_P(Each, NothingRudeIn, testing::Values("en", "ca", "sl", "hu"),
                         [](const auto& each) { return each.param; });

TEST(NothingRude, NotFromWordsThatAreALetterAway) {
    EXPECT_THAT(faultsIn(listIn("en", {"this", "hits", "duck", "shut", "class", "carp", "spine", "witch",
                                       "as", "ginger"}),
                         300),
                IsEmpty());
    EXPECT_THAT(
        faultsIn(listIn("hu", {"szár", "arasz", "fal", "szab", "kasza", "sas", "csiga", "asszony"}), 300),
        IsEmpty());
}

TEST(NothingRude, NoGapReadsAsCensoring) {
    const words::WordList list = listIn("en", {"century", "shutter"});
    for (Seed seed = 0; seed < 200; ++seed) {
        for (const FillIn& word : Sheet(list, seed, Difficulty::Easy).fillIns) {
            EXPECT_THAT(rot13(boxesOf(word)), testing::Not(testing::AnyOf(testing::StartsWith("P_AG"),
                                                                          testing::StartsWith("FU_G"))));
            EXPECT_EQ(std::ranges::count(word.shown, true), 5);
        }
    }
}

TEST(NothingRude, TheTeachersOwnWordsStay) {
    const words::WordList list =
        listIn("en", {rot13("cravf"), rot13("frk"), "Scunthorpe", "assess", "peacock"});
    EXPECT_THAT(faultsIn(list, 100), IsEmpty());
    EXPECT_EQ(Sheet(list, 1, Difficulty::Easy).anagrams().size(), list.entries.size());
}

TEST(NothingRude, AWordThatIsRudeBackwardsIsNeverWrittenBackwards) {
    const words::WordList list = listIn("ca", {"parc"});
    for (Seed seed = 0; seed < 50; ++seed) {
        const auto [word, first, last] = Sheet(list, seed, Difficulty::Hard).grids().at(0).words.at(0);
        EXPECT_LT(std::pair(first.column, first.row), std::pair(last.column, last.row));
    }
}

TEST(NothingRude, OtherLanguagesGetFillerThatCannotSpell) {
    struct Case {
        std::string language;
        std::string word;
        std::u32string filler;
    };
    for (const auto& [language, word, filler] :
         std::vector<Case>{{"de", "Maus", U"JQVWXZ"},
                           {"el", "γάτα", U"ΖΘΞΦΨ"},
                           {"ru", "дом", U"ФЦЧШЩ"},
                           {"he", "\u05D9\u05DC\u05D3", U"\u05D2\u05D6\u05D8\u05E6"},
                           {"zgh", "ⴰⵎⴰⵏ", U"23456789"}}) {
        const words::WordList list = listIn(language, {word});
        Sheet sheet(list, 1, Difficulty::Hard);
        std::u32string cells;
        for (const std::vector<words::WordSearch> grids = sheet.grids();
             const std::u32string& row : grids.at(0).rows) {
            cells += row;
        }
        EXPECT_TRUE(std::ranges::all_of(filler, [&](text::Key key) {
            return std::ranges::count(cells, key) > 0;
        })) << language;
        std::erase_if(cells, [&](text::Key key) { return std::ranges::count(filler, key) > 0; });
        EXPECT_EQ(cells.size(), text::codePoints(word).size()) << language;
    }
}

TEST(NothingRude, ARussianListThatWasOpenedAsEnglishGetsSuchFillerToo) {
    words::WordList list = listIn("ru", {"дом"});
    list.language = "en";
    const std::vector<words::WordSearch> grids = Sheet(list, 1, Difficulty::Easy).grids();
    for (const std::u32string& row : grids.at(0).rows) {
        EXPECT_EQ(row.find_first_not_of(U"ДОМФЦЧШЩ"), std::u32string::npos);
    }
}

TEST(Anagram, InAnotherLanguageHasItsVowelsLast) {
    const words::WordList list = listIn("de", {"Schärfe"});
    for (Seed seed = 0; seed < 20; ++seed) {
        EXPECT_EQ(jumbleOf(Sheet(list, seed, levelOf(seed)).anagrams().at(0)).find_first_of(U"ÄE"), 5);
    }
    EXPECT_EQ(jumbleOf(Sheet(listIn("de", {"du"}), 1, Difficulty::Easy).anagrams().at(0)), U"UD");
}

TEST(Anagram, HasTheSameLettersInAnotherOrder) {
    for (Seed seed = 0; seed < 20; ++seed) {
        const FillIn word = Sheet(listIn("en", {"o'x"}), seed, Difficulty::Medium).anagrams().at(0);
        EXPECT_THAT(word.jumbled, ElementsAre(U"X", U"O"));
        EXPECT_THAT(word.shown, ElementsAre(false, true, false));
    }
}

TEST(Anagram, IsNoOtherAnswerOnTheSheet) {
    const words::WordList list = listIn("en", {"tea", "eat", "ate", "eta", "tae"});
    for (Seed seed = 0; seed < 20; ++seed) {
        for (const FillIn& word : Sheet(list, seed, levelOf(seed)).anagrams()) {
            EXPECT_EQ(jumbleOf(word), U"AET");
        }
    }
}

TEST(Anagram, AWordWithNoOtherOrderStaysAFillInWithItsClue) {
    words::WordList list = listIn("en", {"on", "no", "zzz"});
    for (words::Entry& entry : list.entries) {
        entry.clue = "A clue";
    }
    const std::vector<FillIn> anagrams = Sheet(list, 1, Difficulty::Hard).anagrams();
    ASSERT_EQ(anagrams.size(), 3);
    for (const FillIn& word : anagrams) {
        EXPECT_THAT(word.jumbled, IsEmpty());
        EXPECT_EQ(word.clue, "A clue");
    }
}

} // namespace
} // namespace guesswork::test
