#include "core/hangman/clue.h"
#include "core/text/spelling.h"
#include "core/text/world_languages.h"
#include "core/words/reading/office/formats.h"
#include "core/words/reading/reading.h"
#include "core/words/reading/text/cloze.h"
#include "core/words/reading/text/html.h"
#include "tests/app/console/run_console.h"
#include "tests/support/office_files.h"
#include "tests/support/test_files.h"

#include <unicode/uloc.h>

/// A file becomes the cells that its author sees, before anything is guessed about them.
namespace guesswork::test {
namespace {

using testing::HasSubstr;
using words::Block;
using Why = words::ImportFault::Reason;

/// Numbers and dates are shown as on a computer with this locale, until the test ends.
class ComputersLocale {
public:
    explicit ComputersLocale(const char* name) { set(name); }
    ComputersLocale(const ComputersLocale&) = delete;
    ComputersLocale& operator=(const ComputersLocale&) = delete;
    ~ComputersLocale() { set(before_.c_str()); }

private:
    static void set(const char* name) {
        UErrorCode status = U_ZERO_ERROR;
        uloc_setDefault(name, &status);
    }
    std::string before_ = uloc_getDefault();
};

std::string withSigns(std::string_view text, const char* forLineFeed) {
    std::string shown;
    for (const char each : text) {
        shown += each == '\n' ? forLineFeed : each == '\t' ? "¦" : each == '\v' ? "¶" : std::string(1, each);
    }
    return shown;
}

/// Blocks are parted by "|", cells by "¦" and a cell's paragraphs by "¶". Before a block stand ">" for each
/// level, "#" for a heading or "-" for a list item, and the number of its table or box. After that number
/// comes "=" for a header, ":" for another row, and a space in a box.
std::string shownAs(const words::Blocks& blocks) {
    constexpr std::array before{"", "#", "-", "", ""};
    constexpr std::array after{" ", " ", " ", "=", ":"};
    std::string all;
    for (const Block& block : blocks) {
        const auto kind = static_cast<std::size_t>(block.kind);
        all += '|' + std::string(block.depth, '>') + before.at(kind) +
               (block.table == 0 ? "" : std::to_string(block.table) + after.at(kind)) +
               withSigns(block.text, "¶");
    }
    return all.erase(0, 1);
}

/// The first sheet's rows, and then what was left out.
std::string shownAs(const std::vector<words::WorkbookSheet>& sheets) {
    words::WorkLimit limit;
    words::SheetText sheet(limit);
    sheets.at(0).read(sheet);
    const auto [rows, columns, errors] = sheet.omissions();
    std::ostringstream note;
    note << " (" << rows << " rows, " << columns << " columns, " << errors << " errors)";
    return withSigns(sheet.text(), "|") + (rows + columns + errors > 0 ? note.str() : "");
}

std::string shownIn(const Parts& parts) {
    const std::string bytes = zipOf(parts);
    words::Archive archive{std::string_view(bytes)};
    return std::visit([](const auto& each) { return shownAs(each); }, contentsOf(archive));
}

Parts partsWith(const std::string& kind, const std::string& elements) {
    pugi::xml_document example;
    EXPECT_TRUE(example.load_string(("<case>" + elements + "</case>").c_str(), caseParsing));
    return partsOf(kind, example.first_child());
}

std::string timesOver(std::string_view piece, std::size_t times) {
    std::string all;
    for (all.reserve(piece.size() * times); times > 0; --times) {
        all += piece;
    }
    return all;
}

Ran wordsOfFile(const std::string& bytes) {
    const ScratchFolder folder;
    return cli({"words", folder.write("list", bytes).string()});
}

class OfficeCells : public testing::TestWithParam<std::string> {};

TEST_P(OfficeCells, AreWhatTheAuthorSees) {
    const ComputersLocale locale("en_US");
    pugi::xml_document cases;
    ASSERT_TRUE(cases.load_string(sample("cells/" + GetParam() + "/cases.xml").c_str(), caseParsing));
    ASSERT_TRUE(cases.child("cases").child("case"));
    for (const pugi::xml_node& example : cases.child("cases").children("case")) {
        EXPECT_EQ(shownIn(partsOf(GetParam(), example)), example.attribute("shows").value())
            << example.attribute("name").value();
    }
}

INSTANTIATE_TEST_SUITE_P(Kinds, OfficeCells, testing::Values("docx", "odt", "xlsx", "ods"),
                         [](const auto& each) { return each.param; });

TEST(SheetCells, FollowTheComputersLocaleWhereTheFileSaysNothing) {
    const Parts parts = partsWith(
        "xlsx",
        "<worksheet><sheetData><row><c><v>2.5</v></c><c s='1'><v>46381</v></c></row></sheetData></worksheet>"
        "<styleSheet><cellXfs><xf/><xf numFmtId='14'/></cellXfs></styleSheet>");
    for (const auto& [name, shown] :
         {std::pair("en_GB", "2.5¦25/12/2026"), std::pair("ca_ES", "2,5¦25/12/2026"),
          std::pair("hu_HU", "2,5¦2026. 12. 25."), std::pair("sl_SI", "2,5¦25. 12. 2026")}) {
        const ComputersLocale locale(name);
        EXPECT_EQ(shownIn(parts), shown);
    }
}

TEST(SheetCells, WhatIsLeftOutIsReportedAndAStoredTruthIsNotPlayed) {
    const auto row = [](const std::string& word, const std::string& clue) {
        return "<row>" + word + clue + "</row>";
    };
    const auto text = [](const std::string& shown) { return "<c t='str'><v>" + shown + "</v></c>"; };
    const Ran ran = wordsOfFile(zipOf(partsWith(
        "xlsx", "<worksheet><sheetData>" + row(text("kutya"), text("dog")) +
                    row("<c t='b'><v>1</v></c>", text("right")) + row(text("FALSE"), text("wrong")) +
                    row(text("macska"), text("cat") + "<c t='e'><v>#N/A</v></c>") + "<row hidden='1'>" +
                    text("egér") + "</row></sheetData></worksheet>")));
    EXPECT_EQ(ran.out, "kutya\tdog\nFALSE\twrong\nmacska\tcat\n");
    EXPECT_THAT(ran.err, HasSubstr("line 2: skipped \"TRUE\": it is a spreadsheet's true or false"));
    EXPECT_THAT(ran.err, HasSubstr("hidden rows: 1 left out\nerror values: 1 left out\n"));
}

TEST(OtherWaysToSave, FlatFilesPagesAndPartsInUtf16) {
    const std::string odf = "<text:p>otter</text:p><text:p>café</text:p>";
    const std::string word =
        "<w:body><w:p><w:r><w:t>otter</w:t></w:r></w:p><w:p><w:r><w:t>caf&#233;</w:t></w:r></w:p></w:body>";
    std::string wide = "\xFF\xFE";
    for (const char each : "<w:document>" + word + "</w:document>") {
        wide += {each, '\0'};
    }
    const std::string prolog = "<?xml version='1.0'?>";
    const std::vector<std::string> files{
        prolog + "<office:document><office:body><office:text>" + odf +
            "</office:text></office:body></office:document>",
        prolog + "<w:wordDocument>" + word + "</w:wordDocument>",
        prolog + "<pkg:package><pkg:part><pkg:xmlData><w:document>" + word +
            "</w:document></pkg:xmlData></pkg:part></pkg:package>",
        zipOf({{"Word\\document.xml", wide}}),
        std::string("<HTML><meta http-equiv=Content-Type content='text/html; "
                    "charset=windows-1252'><p>otter<p>caf\xE9"),
        std::string("<table>\n<tr><td>otter<tr><td>café</table>")};
    for (const std::string& file : files) {
        EXPECT_EQ(wordsOfFile(file).out, "otter\t\ncafé\t\n") << file;
    }
    const std::string sheet =
        "<table:table><table:table-row><table:table-cell><text:p>otter</text:p></table:table-cell>"
        "</table:table-row></table:table>";
    const auto flat =
        words::readBytes(prolog + "<office:document><office:body><office:spreadsheet><table:table/>" + sheet +
                             "</office:spreadsheet></office:body></office:document>",
                         {.sheet = 2});
    EXPECT_EQ(flat.value().entries.at(0).word, "otter");
    EXPECT_EQ(words::readBytes(zipOf({{"_rels/.rels", "<a><b Type='x/officeDocument' Target='p.xml'/></a>"},
                                      {"p.xml", "<p:presentation/>"}}))
                  .error()
                  .reason,
              Why::OtherArchive);
}

TEST(HtmlCells, AreWhatABrowserShows) {
    EXPECT_EQ(
        shownAs(words::htmlBlocks(sample("cells/html/page.html")).value()),
        "#Home|#About|#River animals|#Week 1|2=Topic¦Word¦Clue|2:River¦otter¦it¶swims|2:¦vole¦small¶brown|"
        "2:Sums¦¦3²|1=a¦b|1:c¦d|-badger|>it digs|-heron|>-it wades|3:猫¦cat¶puss|3:inu¦dog|hen¦gallina|"
        "cow¦vaca|pig¦porc");
    EXPECT_EQ(words::withoutHtml("a<div>b</div><span hidden>x</span><table><tr><td>c<td>d</table>"),
              "a b c d");
}

TEST(WorkOfReading, IsLimitedHoweverLittleAsksForIt) {
    const auto table = [](const std::string& rows, const std::string& columns, const std::string& cell) {
        return "<table:table><table:table-row table:number-rows-repeated='" + rows +
               "'><table:table-cell table:number-columns-repeated='" + columns + "'>" + cell +
               "</table:table-cell></table:table-row></table:table>";
    };
    const std::string word = "<text:p>otter</text:p>";
    const std::string longString = "<sst><si><t>a" + std::string(100'000, ' ') + "</t></si></sst>";
    const std::vector<std::pair<std::string, std::string>> files{
        {"ods", "<office:spreadsheet>" + table("1000000", "16384", word) + "</office:spreadsheet>"},
        {"ods", "<office:spreadsheet>" +
                    timesOver(table("1", "16384", "<text:p>" + std::string(900, 'a') + "</text:p>"), 50) +
                    "</office:spreadsheet>"},
        {"ods", "<office:spreadsheet>" + timesOver("<table:table/>", 10'000) + "</office:spreadsheet>"},
        {"odt", "<office:text>" + table("9999999", "1", word) + "</office:text>"},
        {"odt", "<office:text>" + table("99", "99", table("99", "99", word)) + "</office:text>"},
        {"docx", "<w:body><w:tbl><w:tr>" +
                     timesOver("<w:tc><w:tcPr><w:gridSpan w:val='999'/></w:tcPr></w:tc>", 40'000) +
                     "</w:tr></w:tbl></w:body>"},
        {"xlsx", "<worksheet><sheetData>" + timesOver("<row><c t='s'><v>0</v></c></row>", 1000) +
                     "</sheetData></worksheet>" + longString},
        {"xlsx", "<worksheet><sheetData>" + timesOver("<row><c r='XFD1'><v>1</v></c></row>", 3000) +
                     "</sheetData></worksheet>"},
        {"xlsx", "<worksheet><cols>" + timesOver("<col min='1' max='16384' hidden='1'/>", 3000) +
                     "</cols></worksheet>"}};
    for (const auto& [kind, elements] : files) {
        const auto list = words::readBytes(zipOf(partsWith(kind, elements)));
        ASSERT_FALSE(list) << elements.substr(0, 200);
        EXPECT_EQ(list.error().reason, Why::TooLarge) << elements.substr(0, 200);
    }
    std::string reopened; // Each paragraph opens all of these again.
    for (int number = 0; number < 300; ++number) {
        reopened += "<b id=" + std::to_string(number) + ">";
    }
    EXPECT_EQ(words::htmlBlocks("<p>" + reopened + timesOver("<p>a", 3000)).error().reason, Why::TooLarge);
    EXPECT_EQ(words::htmlBlocks(timesOver("<div>", 1000)).error().reason, Why::TooLarge);
}

TEST(ClozeCards, MayStandWithinOthers) {
    const auto cardsOf = [](std::string_view field) {
        std::string all;
        for (const words::Entry& card : words::clozeCards(field)) {
            all += card.word + '=' + card.clue + '|';
        }
        return all;
    };
    EXPECT_EQ(cardsOf("{{c1::polar {{c2::bear::a beast}}}}s swim"),
              "polar bear=_____s swim|bear=polar _____s swim (a beast)|");
    EXPECT_EQ(cardsOf("{{c1,2::Rome}} {{cat}} a::b"), "Rome=_____ {{cat}} a::b|");
    EXPECT_EQ(cardsOf("{{c1::never closed"), "");
    const auto many = words::clozeCards(timesOver("an {{c1::otter}} swims ", 5000));
    ASSERT_EQ(many.size(), 5000U);
    EXPECT_THAT(many[2500].clue, HasSubstr("swims an _____ swims an"));
    EXPECT_LT(many[2500].clue.size(), 300U);
}

TEST(Dictionaries, HunspellSaysWhichStemsAreWords) {
    const ScratchFolder folder;
    ASSERT_TRUE(exists(folder.write("fr.aff", "SET UTF-8\nFLAG long\nNEEDAFFIX ()\nSFX S. Y 2\nSFX S. 0 0 .\n"
                                              "SFX S. 0 s .\nSFX T. Y 1\nSFX T. 0 er .\n")));
    const Ran ran = cli({"words", folder.write("fr.dic", "3\nchat/S.() po:nom\nnag/T.()\nici\n").string()});
    EXPECT_EQ(ran.out, "chat\t\nici\t\n");
    EXPECT_THAT(ran.err, HasSubstr("line 3: skipped"));
}

TEST(Dictionaries, OfLibreOfficesUsersHaveSettingsAtTheTop) {
    const ScratchFolder folder;
    const auto own =
        words::readFile(folder.write("a.dic", "OOoUserDict1\nlang: sl-SI\ntype: positive\n---\nvid=ra\n"));
    EXPECT_EQ(own.value().entries, std::vector<words::Entry>({{"vidra", ""}}));
    EXPECT_EQ(own.value().places, std::vector{5});
    EXPECT_EQ(own.value().language, "sl-SI");
    EXPECT_FALSE(words::readFile(folder.write("b.dic", "OOoUserDict1\ntype: negative\n---\nteh==the\n")));
}

TEST(Persian, KeepsItsNonJoinerWhichTakesNoTile) {
    const std::string word = "می\u200Cروم";
    const ScratchFolder folder;
    const std::string file =
        folder.write("list", "\u200C" + word + "\u200C\tکتاب\u200Cها\nگربه\tca\u200Ct\n").string();
    EXPECT_EQ(cli({"words", file, "--language", "fa"}).out, word + "\tکتاب\u200Cها\nگربه\tcat\n");
    const text::Alphabet alphabet = text::alphabetOf("fa");
    const text::Spelling tiles = text::spell(word, alphabet).value();
    ASSERT_EQ(tiles.size(), 5U);
    EXPECT_EQ(tiles[1].face, U"ی");
    EXPECT_EQ(hangman::withWordBlanked("کتاب\u200Cها میروم", word, text::alphabetOf("fa")),
              "کتاب\u200Cها _____");
}

} // namespace
} // namespace guesswork::test
