#include "tests/app/console/run_console.h"
#include "tests/support/test_files.h"

namespace guesswork::test {
namespace {

using testing::HasSubstr;
using testing::StartsWith;

TEST(WordsCommand, PrintsEntriesAndReportsTheSkipped) {
    const ScratchFolder folder;
    const Ran ran =
        cli({"words", folder.write("really-csv.kvtml", "Paris,a city\r\nr2d2,a robot\r\nox\r\n").string()});
    EXPECT_EQ(ran.out, "Paris\ta city\nox\t\n");
    EXPECT_EQ(ran.err, "line 2: skipped \"r2d2\": it holds \"2\", which is not a letter\n");
    EXPECT_EQ(ran.status, 0);
}

TEST(WordsCommand, ADictionaryTakesItsEncodingFromItsAffixFile) {
    const ScratchFolder folder;
    const std::string dictionary = folder
                                       .write("sl_SI.dic", "99\n\xE8"
                                                           "ebela/AB\t7\n\ta remark\n\xB9ola po:noun\n")
                                       .string();
    expectFault(cli({"words", dictionary}),
                "line 2 is not UTF-8 text: name the file's encoding with --encoding");
    EXPECT_EQ(cli({"words", dictionary, "--encoding", "iso-8859-2"}).out, "čebela\t\nšola\t\n");
    ASSERT_TRUE(exists(folder.write("sl_SI.aff", "# \xFF\r\nSET ISO8859-2\r\n")));
    EXPECT_EQ(cli({"words", dictionary}).out, "čebela\t\nšola\t\n");
}

Ran wordsOfDictionary(std::string_view affixes, std::string_view words) {
    const ScratchFolder folder;
    EXPECT_TRUE(exists(folder.write("words.aff", affixes)));
    return cli({"words", folder.write("words.dic", words).string()});
}

TEST(WordsCommand, AnAffixFileThatNamesNoEncodingMeansLatin1) {
    EXPECT_EQ(wordsOfDictionary("TRY abc\n", "1\ncaf\xE9\n").out, "café\t\n");
    EXPECT_EQ(wordsOfDictionary("\xEF\xBB\xBFSET UTF-8\n", "1\ncafé\n").out, "café\t\n");
}

TEST(WordsCommand, WordsThatADictionaryMarksAsUnfitAreReportedButNotShown) {
    for (const std::string option :
         {"NOSUGGEST", "FORBIDDENWORD", "NEEDAFFIX", "PSEUDOROOT", "ONLYINCOMPOUND"}) {
        const Ran ran = wordsOfDictionary(option + " !\r\n", "3\r\nbad/S!\r\nr2d2\r\ngood/S\tst:a/!\r\n");
        EXPECT_EQ(ran.out, "good\t\n") << option;
        EXPECT_EQ(ran.err, "line 2: skipped \"…\": it is marked as rude, misspelt or not a whole word\n"
                           "line 3: skipped \"r2d2\": it holds \"2\", which is not a letter\n");
    }
}

TEST(WordsCommand, ADictionarysFlagsAreReadInEachNotation) {
    const std::vector<std::pair<std::string, std::string>> files{
        {"FLAG long\nNOSUGGEST ZZ\n", "2\nbad/AAZZ\ngood/AZZA\n"},
        {"FLAG num\nNOSUGGEST 12\n", "2\nbad/7,12\ngood/112,1,2\n"},
        {"SET UTF-8\nFLAG UTF-8\nNOSUGGEST é\n", "2\nbad/aé\ngood/è\n"},
        {"SET UTF-8\nNOSUGGEST 1\nAF 2\nAF \xCB # 1\nAF \xCB"
         "1 # 2\n",
         "2\nbad/2\t7\ngood/1\n"},
        {"NOSUGGEST \xE9\n", "2\nbad/\xE9\ngood/e\n"}};
    for (const auto& [affixes, words] : files) {
        EXPECT_EQ(wordsOfDictionary(affixes, words).out, "good\t\n") << affixes;
    }
}

TEST(WordsCommand, FaultsNameTheirCause) {
    const ScratchFolder folder;
    expectFault(cli({"words", "absent.txt"}), "absent.txt: it cannot be read");
    expectFault(cli({"words", folder.write("a.txt", "").string()}), "empty");
    expectFault(cli({"words", folder.write("b.txt", "12\n34\n").string()}), "no words that can be played");
    expectFault(cli({"words", folder.write("c.xlsx", "PK\x03\x04").string()}), "is damaged");
}

TEST(WordsCommand, WithoutAFileGivesTheBuiltInWords) {
    EXPECT_THAT(cli({"words"}).out, HasSubstr("rabbit\t"));
    EXPECT_THAT(cli({"words", "--language", "sl"}).out, HasSubstr("čebela\t"));
}

TEST(SolveWordsCommand, PlaysEveryWord) {
    // Only the first letter tells these apart, so three misses find three of them.
    const ScratchFolder folder;
    const std::string file = folder.write("rhymes.txt", "bill\nfill\nhill\nmill\npill\n").string();
    EXPECT_EQ(cli({"solve-words", file, "--misses", "3", "--json"}).out, "{\"words\": 5, \"won\": 3}\n");
    EXPECT_EQ(cli({"solve-words", file, "--misses", "5"}).out, "Won 5 of 5 words.\n");
    expectFault(cli({"solve-words", file, "--misses", "0"}), "--misses must be from 3 to 10");
}

TEST(WordsCommand, ReadsOtherPeoplesLists) {
    const auto folder = referenceFolder() / "word-lists";
    if (!exists(folder)) {
        GTEST_SKIP() << "the reference lists are not beside this checkout";
    }
    const auto expectList = [&](const char* file, int entries, const char* start) {
        const Ran ran = cli({"words", (folder / file).string()});
        EXPECT_EQ(std::ranges::count(ran.out, '\n'), entries) << file;
        EXPECT_THAT(ran.out, StartsWith(start));
        EXPECT_EQ(ran.err, "");
    };
    expectList("ca_animals.kvtml", 55, "ós\t");
    expectList("en_animals_v1.kvtml", 44, "kitten\t");
    expectList("parley_en_de.kvtml", 115, "also\t");
    const Ran answers = cli({"words", (folder / "anki_columns.txt").string(), "--column", "4"});
    EXPECT_EQ(std::ranges::count(answers.out + answers.err, '\n'), 20);
    EXPECT_THAT(answers.err, StartsWith("line 6: "));
}

} // namespace
} // namespace guesswork::test
