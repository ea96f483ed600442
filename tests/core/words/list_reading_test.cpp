#include "core/hangman/round.h"
#include "core/text/unicode.h"
#include "core/words/csv_export.h"
#include "core/words/draft_list.h"
#include "core/words/kept_list.h"
#include "core/words/reading/reading.h"
#include "core/words/sifting.h"
#include "tests/support/any.h"
#include "tests/support/test_files.h"

#include <gmock/gmock.h>

namespace guesswork::words {
namespace {

using namespace std::string_literals;
using Reason = ImportFault::Reason;

Sifted sifted(std::string_view bytes, const ReadOptions& options = {}, std::string_view language = "en") {
    return sift(readBytes(bytes, options).value(), language);
}

/// "word=clue|word", and then "|!place" for each skipped entry.
std::string summary(const Sifted& result) {
    std::string all;
    for (const Entry& entry : result.list->entries) {
        all += '|' + entry.word + (entry.clue.empty() ? "" : '=' + entry.clue);
    }
    for (const Skipped& skipped : result.skipped) {
        all += "|!" + std::to_string(skipped.place);
    }
    return all.substr(all.empty() ? 0 : 1);
}

std::string read(std::string_view bytes, const ReadOptions& options = {}) {
    return summary(sifted(bytes, options));
}

std::string repeated(std::string_view piece, std::size_t times) {
    std::string all;
    while (times-- > 0) {
        all += piece;
    }
    return all;
}

constexpr std::string_view kvtml2 =
    R"(<?xml version="1.0"?><!DOCTYPE kvtml SYSTEM "absent.dtd"><kvtml version="2.0"><information><title>Pets</title>)"
    R"(</information><identifiers><identifier id="0"><locale>sl</locale></identifier><identifier id="1"><locale>hu</locale>)"
    R"(</identifier></identifiers><entries><entry id="0"><translation id="1"><text>macska</text></translation>)"
    R"(<translation id="0"><text>ma&#269;ka</text><comment>a &amp; b</comment></translation></entry><entry id="1">)"
    R"(<translation id="0"><text><![CDATA[pes]]></text></translation><translation id="1"><text>kutya</text></translation>)"
    R"(</entry></entries><lessons><container><entry id="0"/></container></lessons></kvtml>)";
constexpr std::string_view kvtml1 =
    "<kvtml><e><o><conjugation>x</conjugation>cat</o><t>a pet</t></e><e><o>dog</o></e></kvtml>";
constexpr std::string_view anki = "#separator:Semicolon\n#html:true\n#guid column:1\n#tags column:4\n"
                                  "xyz;<b>cat</b>[sound:c.mp3];\"a&nbsp;pet<br>that\npurrs &amp; "
                                  "naps\";animals\n# a remark\nabc;dog;;animals\nq;r2;d2\n";
constexpr std::string_view table =
    "Week 3,,\n,,\nNo.,Clue,Word\n1,\"a small, \"\"furry\"\"\npet\",cat\n2,,dog\n";

TEST(PlainLists, EveryWayOfWritingThreeWords) {
    for (const char* text :
         {"cat\nice cream\nDog", "\n cat \r\n\r\nice  cream\r\nDog\r\n", "cat\rice cream\rDog\r",
          "\uFEFFcat\nice cream\nDog", "1. cat\n2) ice cream\n(10) Dog", "1 cat\n2 ice cream\n3 Dog",
          "1.\tcat\n2.\tice cream\n3.\tDog", "1 - cat\n2 - ice cream\n3 - Dog", "- cat\n* ice cream\n• Dog",
          "  - cat\n  - ice cream\n  - Dog", "-cat\n-ice cream\n-Dog", "•\tcat\n•\tice cream\n•\tDog",
          "a) cat\nb) ice cream\nc) Dog", "cat, ice cream, Dog\n", "cat; ice cream; Dog",
          "cat\tice cream\tDog", "\"cat\"\n\"ice cream\"\n\"Dog\"", "cat,\nice cream,\nDog"}) {
        EXPECT_EQ(read(text), "cat|ice cream|Dog") << text;
    }
    EXPECT_EQ(read("cat, dog, fish,\nbird, cow"), "cat|dog|fish|bird|cow");
}

TEST(PlainLists, WordsThatOnlyLookLikeSomethingElse) {
    EXPECT_EQ(read("cat\nword\nclue\n-ing\n3 little pigs\ne. coli"), "cat|word|clue|-ing|e. coli|!5");
    EXPECT_EQ(read("answer,what a question wants\ncat,a pet"), "answer=what a question wants|cat=a pet");
    EXPECT_EQ(read("<b>cat</b>\ndog"), "dog|!1");
    EXPECT_EQ(read("big <b>cat</b>\ndog"), "dog|!1");
}

TEST(PlainLists, ALoneHeadingIsReportedNotPlayed) {
    const Sifted result = sifted("Words:\ncat\ndog");
    EXPECT_EQ(summary(result), "cat|dog|!1");
    EXPECT_EQ(result.skipped.at(0).reason, Skipped::Reason::Heading);
    EXPECT_EQ(read("My pets\n\ncat,purrs\ndog,barks"), "cat=purrs|dog=barks|!1");
    EXPECT_EQ(read("hen\ncat,purrs\ndog,barks"), "hen|cat=purrs|dog=barks");
}

TEST(Tables, EveryWayOfWritingWordsWithClues) {
    for (const char* text :
         {"cat\tsmall, furry\ndog\tit barks", "cat;small, furry\ndog;it barks",
          "cat,\"small, furry\"\n,\ndog,it barks", "cat,small, furry\ndog,it barks",
          "cat - small, furry\ndog - it barks", "1. cat: small, furry\n2. dog: it barks",
          "cat\tsmall, furry;dog\tit barks;", "cat,small, furry;dog,it barks",
          "sep=;\nword;clue\ncat;small, furry\ndog;it barks", "PISTA;PARAULA\nsmall, furry;cat\nit barks;dog",
          "Št.\tNamig\tBeseda\n1\tsmall, furry\tcat\n2\tit barks\tdog",
          "Téma;Szó;Meghatározás\nállat;cat;small, furry\nállat;dog;it barks",
          ";;\n;cat;small, furry\n;dog;it barks", "Riddle;Word\nsmall, furry;cat\nit barks;dog"}) {
        EXPECT_EQ(read(text), "cat=small, furry|dog=it barks") << text;
    }
}

TEST(Tables, ATitleNamesTheListAndQuotedCellsMaySpanLines) {
    EXPECT_EQ(read(std::string(table).append("3,,r2d2\n4,no word,\n")),
              "cat=a small, \"furry\" pet|dog|!1|!7|!8");
    EXPECT_EQ(readBytes(table)->name, "Week 3");
}

TEST(Tables, AStrayQuoteSwallowsNothing) {
    EXPECT_EQ(read("cat\t\"meow\" it says\ndog\t\"woof\nnail\t5\" long"),
              "cat=\"meow\" it says|dog=\"woof|nail=5\" long");
    EXPECT_EQ(read("cat,\"a pet\ndog,\"it barks\"\nhen,clucks"), "cat=a pet|dog=it barks|hen=clucks");
}

TEST(Tables, TheColumnCanBeChosen) {
    EXPECT_EQ(read("cat,gat\ndog,gos", {.choices = {.column = 2}}), "gat=cat|gos=dog");
    EXPECT_EQ(read("cat,gat\ndog,gos", {.choices = {.column = everyCell}}), "cat|gat|dog|gos");
    EXPECT_EQ(readBytes("cat,gat\ndog,gos", {.choices = {.column = 3}}).error().reason, Reason::NoSuchColumn);
}

TEST(Anki, MetadataAndMarkupAreLeftOut) {
    EXPECT_EQ(read(anki), "cat=a pet that purrs & naps|dog|!9");
    EXPECT_EQ(read("#html:false\ncat\t<b> &amp;"), "cat=<b> &amp;");
}

TEST(Kvtml, BothVersions) {
    EXPECT_EQ(read(kvtml1), "cat=a pet|dog");
    EXPECT_EQ(read(kvtml2), "mačka=a & b|pes=kutya");
    EXPECT_EQ(read(kvtml2, {.choices = {.column = 2}}), "macska=mačka|kutya=pes");
    EXPECT_EQ(readBytes(kvtml2)->name, "Pets");
    EXPECT_EQ(languageFor(*readBytes(kvtml2), "", "en"), "sl");
    EXPECT_EQ(languageFor(*readBytes(kvtml2), "ca", "en"), "ca");
    EXPECT_EQ(readBytes(kvtml1.substr(0, 40)).error().reason, Reason::BrokenXml);
    EXPECT_EQ(readBytes("<?xml version='1.0'?><Workbook/>").error().reason, Reason::NotKvtml);
}

TEST(Encodings, AreDeclaredOrChosenNeverGuessed) {
    EXPECT_EQ(read("\xFF\xFE\x0D\x01i\0\r\0\n\0o\0x\0"s), "či|ox");
    EXPECT_EQ(read("\xFE\xFF\x01\x0D\0i"s, {"windows-1250"}), "či");
    EXPECT_EQ(read("cat\n\xE8"
                   "ebela",
                   {"windows-1250"}),
              "cat|čebela");
    EXPECT_EQ(read("<?xml version='1.0' encoding='ISO-8859-2'?><kvtml><e><o>\xB9ola</o></e></kvtml>"),
              "šola");

    const ImportFault fault = readBytes("cat\r\ndog\r\n\xE8"
                                        "ebela")
                                  .error();
    EXPECT_EQ(fault.reason, Reason::WrongEncoding);
    EXPECT_EQ(fault.number, 3);
    EXPECT_EQ(readBytes(repeated("čő·\n", 50'000) + "\xFF").error().number, 50'001);
    EXPECT_EQ(readBytes(repeated("\xE8\xF5\n", 50'000), {"windows-1250"})->entries,
              std::vector<Entry>(50'000, {"čő", ""}));
    EXPECT_EQ(readBytes("caf\xC3").error().reason, Reason::WrongEncoding);
    EXPECT_EQ(readBytes("c\0a\0t\0"s).error().reason, Reason::WrongEncoding);
    EXPECT_EQ(readBytes("\x9Aola", {"ISO-8859-2"}).error().reason, Reason::WrongEncoding);
    EXPECT_EQ(readBytes("cat", {"klingon"}).error().reason, Reason::UnknownEncoding);
}

TEST(ListFaults, NothingFailsInSilence) {
    EXPECT_EQ(readBytes("").error().reason, Reason::Empty);
    EXPECT_EQ(readBytes("word,clue\r\n,\r\n").error().reason, Reason::Empty);
    EXPECT_EQ(readBytes("PK\x03\x04zipped").error().reason, Reason::DamagedArchive);
    EXPECT_EQ(readFile("no such file").error().reason, Reason::Unreadable);
    EXPECT_EQ(readFile(std::filesystem::temp_directory_path()).error().reason, Reason::Unreadable);
    EXPECT_EQ(read("ós\nőz\nčaj"), "ós|őz|čaj");
    EXPECT_EQ(read("cat\t" + std::string(3000, 'x') + "\n" + std::string(3000, 'x') + "\ndog"), "dog|!1|!2");
}

TEST(Limits, AreExact) {
    EXPECT_EQ(readBytes(repeated("ox\n", mostEntries))->entries.size(), mostEntries);
    EXPECT_EQ(readBytes(repeated("ox\n", mostEntries + 1)).error().reason, Reason::TooManyEntries);
    EXPECT_EQ(readBytes(repeated("ox,", mostEntries + 1)).error().reason, Reason::TooManyEntries);
    EXPECT_EQ(readBytes("<kvtml>" + repeated("<e></e>", mostEntries + 1)).error().reason,
              Reason::TooManyEntries);
    EXPECT_EQ(readBytes(std::string(mostBytes + 1, 'x')).error().reason, Reason::TooLarge);
}

TEST(OtherScripts, KeysComeFromTheWholeList) {
    const auto keys = [](const char* text, const char* language) {
        return text::toUtf8(sifted(text, {}, language).list->alphabet.allKeys());
    };
    EXPECT_EQ(keys("γάτα\nσκύλος", "en"), "ΑΒΓΔΕΖΗΘΙΚΛΜΝΞΟΠΡΣΤΥΦΧΨΩ");
    EXPECT_EQ(keys("ёж\nмой\nми\u0301р\nя2", "en"), "АБВГДЕЁЖЗИЙКЛМНОПРСТУФХЦЧШЩЪЫЬЭЮЯ");
    EXPECT_THAT(keys("воўк\nїжак", "en"), testing::EndsWith("ЮЯЇЎ"));
    EXPECT_EQ(keys("cat\nstraße", "en"), "ABCDEFGHIJKLMNOPQRSTUVWXYZß");
    EXPECT_EQ(keys("piñata", "ca"), "ABCÇDEFGHIJKLMNOPQRSTUVWXYZÑ");

    auto round =
        hangman::Round::start(hangman::Rules::classic(), sifted("σκύλος").list->alphabet, "σκύλος").value();
    for (const char* letter : {"σ", "κ", "υ", "λ", "ο"}) {
        round.guess(letter);
    }
    EXPECT_EQ(round.outcome(), Outcome::Won);
}

TEST(OtherScripts, WordsThatWouldOverfillTheBoardAreSkipped) {
    std::string text;
    for (char32_t character = U'一'; character < U'一' + 100; character += 2) {
        text += text::toUtf8(std::u32string{character, static_cast<char32_t>(character + 1)}) + '\n';
    }
    const Sifted result = sifted(text);
    EXPECT_EQ(result.list->alphabet.allKeys().size(), 72);
    EXPECT_EQ(result.list->entries.size(), 36);
    EXPECT_EQ(result.skipped.size(), 14);
}

TEST(Export, FormulasStayTextAndComeBack) {
    const std::vector<Entry> entries{
        {"-ing", "=1+1"}, {"word", "'=x"}, {"'tis", "@home, \"+\""}, {"- ox", ""}};
    EXPECT_EQ(toCsv(entries), "\uFEFFword,clue\r\n\"'-ing\",\"'=1+1\"\r\n\"word\",\"''=x\"\r\n"
                              "\"'tis\",\"'@home, \"\"+\"\"\"\r\n\"'- ox\",\"\"\r\n");
    EXPECT_EQ(readBytes(toCsv(entries))->entries, entries);
}

TEST(Export, AnyListReadsBackTheSame) {
    test::forManySeeds(200, [](Random& random) {
        const auto cell = [&] {
            return text::tidy(test::someOf("ab =+-@'\",;|:#1."s, random.below(12), random));
        };
        std::vector<Entry> entries;
        for (const int count = 1 + random.below(5); std::ssize(entries) < count;) {
            if (std::string word = cell(); !word.empty()) {
                entries.push_back({std::move(word), cell()});
            }
        }
        EXPECT_EQ(readBytes(toCsv(entries)).value().entries, entries);
        EXPECT_EQ(readKeptFile(toKeptFile("name", "en", entries)).value().entries, entries);
    });
}

TEST(KeptLists, Version1OpensForGood) {
    const RawList list = readKeptFile("{\"guesswork-list\":1,\"language\":\"sl\",\"name\":\"Teden "
                                      "\\\"3\\\"\"}\nčebela\tbrenči\nr2d2\t\n")
                             .value();
    EXPECT_EQ(list.name, "Teden \"3\"");
    EXPECT_EQ(list.language, "sl");
    EXPECT_EQ(list.entries, (std::vector<Entry>{{"čebela", "brenči"}, {"r2d2", ""}}));
    EXPECT_FALSE(readKeptFile("{\"guesswork-list\":3,\"language\":\"sl\",\"name\":\"\"}\nox\t\n"));
    EXPECT_FALSE(readKeptFile("[]"));
}

TEST(KeptLists, AWordThatLooksLikeANoteStaysAsItWasKept) {
    const std::vector<Entry> kept{{"bonus -a", "good"}};
    const Sifted sifted = sift(readKeptFile(toKeptFile("Latin", "en", kept, {})).value(), "en");
    EXPECT_EQ(sifted.list->entries.at(0).word, "bonus -a");
}

TEST(KeptLists, AColleaguesFileOpensWithItsLanguageAndPictures) {
    const test::ScratchFolder folder;
    const std::string sent = test::sample("version-2.list");
    for (const std::string& bytes : {sent, "\uFEFF" + sent}) {
        const RawList list = readFile(folder.write("any name.txt", bytes)).value();
        EXPECT_EQ(toKeptFile(list.name, list.language, list.entries, list.images), sent);
    }
    EXPECT_EQ(readFile(folder.write("newer", "{\"guesswork-list\":3}\nox\t\n")).error().reason,
              Reason::NotAKeptList);
}

TEST(KeptLists, PicturesMayTakeItPastTheLimitOfOtherFiles) {
    const test::ScratchFolder folder;
    Images images;
    const std::vector<Entry> entries{
        {.word = "cat", .clue = "", .image = images.add(std::string(mostBytes, 'A'))}};
    EXPECT_EQ(readFile(folder.write("large", toKeptFile("Pets", "en", entries, images))).value().entries,
              entries);
}

TEST(KeptLists, PicturesStayWithTheirWordsThroughThePreview) {
    const test::ScratchFolder folder;
    const auto file = folder.write("sent", "{\"guesswork-list\":2,\"language\":\"en\",\"name\":\"Pets\"}\n"
                                           "cat\t\tCAT\nd0g\t\tDOG\nhen\t\tHEN\n");
    DraftList draft(sift(readFile(file).value(), "en"));
    Entry mended = draft.row(0).entry;
    mended.word = "dog";
    draft.mend(0, mended);
    draft.tick(1, false);
    const ListPointer list = draft.list();
    EXPECT_THAT(toKeptFile(list->name, list->language, list->entries, list->images),
                testing::EndsWith("}\ndog\t\tDOG\nhen\t\tHEN\n"));
}

std::string damaged(std::string bytes, Random& random) {
    const std::vector<std::string> junk{"",  "\"", "\n", "<", ">", "&", ";",   ",",    "\t",     "#",
                                        ":", "/",  "(",  "|", " ", "-", "\0"s, "\xC4", "\u0301", "ж"};
    for (int cuts = 1 + random.below(7); cuts > 0; --cuts) {
        const int place = random.below(static_cast<int>(bytes.size()) + 1);
        const int length = random.below(6);
        bytes.replace(place, length, test::anyOf(junk, random));
    }
    return bytes;
}

void expectPlayable(const RawList& raw) {
    const Sifted result = sift(raw, "hu");
    EXPECT_EQ(result.list->entries.size() + result.skipped.size(), raw.entries.size());
    for (const Entry& entry : result.list->entries) {
        EXPECT_TRUE(hangman::spellSecret(entry.word, result.list->alphabet, hangman::Rules::classic()));
    }
}

TEST(Damage, GivesAPlayableListOrAFault) {
    const std::string kept = toKeptFile("name", "en", std::vector<Entry>{{"cat", "a pet"}});
    const test::ScratchFolder folder;
    const std::vector<std::string_view> samples{
        kvtml1,
        kvtml2,
        anki,
        table,
        std::string_view(kept),
        std::string_view("# Pets\n| a | b |\n|--|--|\n| **cat** | (a) pet |\n- ox: x\n```\nhen/s\n```"),
        std::string_view(R"({"title":"x","words":[{"word":"cat","hint":["a"]},["ox",1],"hen"]})"),
        std::string_view("Week 2: ox, hen\n1. cat 2. dog\nder Hund, -e - \"x\"\n{{c1::a::b}}\tc"),
        std::string_view("3\ncat/A\nγάτα po:noun\n1. ox, dog")};
    test::forManySeeds(900, [&](Random& random) {
        const std::string bytes = damaged(std::string(test::anyOf(samples, random)), random);
        const ReadOptions options{
            .choices = {.column = test::anyOf(
                            std::vector<std::optional<int>>{std::nullopt, std::nullopt, 0, 2}, random)}};
        for (const ReadResult& raw :
             {readBytes(bytes, options), readKeptFile(bytes), readFile(folder.write("x.dic", bytes))}) {
            if (raw) {
                expectPlayable(*raw);
            }
        }
    });
}

} // namespace
} // namespace guesswork::words
