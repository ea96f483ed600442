#include "core/formats/game_code/game_code.h"
#include "core/hangman/clue.h"
#include "core/hangman/round.h"
#include "core/hangman/typing.h"
#include "core/text/unicode.h"
#include "core/text/world_languages.h"
#include "tests/app/console/run_console.h"
#include "tests/support/any.h"

namespace guesswork::text {
namespace {

using hangman::Rules;
using testing::ElementsAre;

std::string tilesOf(std::string_view word, const Alphabet& alphabet) {
    std::string tiles;
    const Spelling spelling = spell(word, alphabet).value();
    for (const Glyph& glyph : spelling) {
        tiles += (tiles.empty() ? "" : " ") + toUtf8(glyph.face);
    }
    return tiles;
}

std::string tilesOf(std::string_view word, std::string_view language) {
    return tilesOf(word, alphabetOf(language));
}

TEST(Alphabets, ComeFromIcuWithTheirOwnCapitals) {
    EXPECT_EQ(writeKeys(alphabetOf("tr").keys), "ABCÇDEFGĞHIİJKLMNOÖPRSŞTUÜVYZ");
    EXPECT_EQ(writeKeys(alphabetOf("es").allKeys()), "ABCDEFGHIJKLMNÑOPQRSTUVWXYZ");
    EXPECT_EQ(writeKeys(alphabetOf("de").allKeys()), "AÄBCDEFGHIJKLMNOÖPQRSßTUÜVWXYZ");
    EXPECT_EQ(writeKeys(alphabetOf("he").allKeys()), "אבגדהוזחטיכלמנסעפצקרשת");
    EXPECT_EQ(tilesOf("diş ılık", "tr"), "D İ Ş   I L I K");
    EXPECT_EQ(tilesOf("chata", "cs"), "CH A T A");
    EXPECT_EQ(tilesOf("amō", "la"), "A M Ō");
    EXPECT_EQ(alphabetOf("es").keyFor(U"é"), U'E');
    EXPECT_EQ(alphabetOf("he").keyFor(U"ם"), U'מ');
    EXPECT_TRUE(alphabetOf("ar").writing.rightToLeft);
    EXPECT_FALSE(alphabetOf("el").writing.rightToLeft);
}

TEST(Alphabets, LocalesGiveTags) {
    EXPECT_EQ(listLanguageOf("de_AT.UTF-8"), "de");
    EXPECT_EQ(listLanguageOf("EN"), "en");
    EXPECT_EQ(listLanguageOf("sr_Latn_RS"), "sr-Latn");
    for (const char* other : {"ja", "zh", "hi", "xx", "cat", "", "root", "flags"}) {
        EXPECT_EQ(listLanguageOf(other), std::nullopt) << other;
    }
}

TEST(Alphabets, InEveryLanguageEachKeyIsTypedInEitherCaseAndFitsTheBoard) {
    const std::vector<std::string> tags = listLanguages();
    EXPECT_GT(tags.size(), 150);
    for (const std::string& tag : tags) {
        const Alphabet& alphabet = alphabetOf(tag);
        Writing small = alphabet.writing;
        small.lowerCase = true;
        EXPECT_THAT(alphabet.allKeys().size(), testing::AllOf(testing::Ge(10), testing::Le(mostKeys))) << tag;
        for (const Key key : alphabet.allKeys()) {
            for (const std::string& typed : {textOf(key), small.shown(key)}) {
                const Spelling spelling = spell(typed, alphabet).value_or(Spelling());
                EXPECT_TRUE(spelling.size() == 1 && spelling[0].key == key) << tag << ' ' << typed;
            }
        }
    }
}

TEST(Digraphs, TheLongestMatchWinsAndADoubledOneIsTwoTiles) {
    EXPECT_EQ(tilesOf("asszony", "hu"), "A S SZ O NY");
    EXPECT_EQ(tilesOf("briddzsel", "hu"), "B R I D DZS E L");
    EXPECT_EQ(tilesOf("jegygyűrű", "hu"), "J E GY GY Ű R Ű");
    EXPECT_EQ(tilesOf("Egészség", "hu"), "E G É SZ S É G");
    EXPECT_EQ(tilesOf("köz|ség", "hu"), "K Ö Z S É G");
    EXPECT_EQ(tilesOf("vas|szeg", "hu"), "V A S SZ E G");
    EXPECT_EQ(tilesOf("asszony", alphabetOf("hu").withDigraphs(false)), "A S S Z O N Y");
    EXPECT_EQ(writeKeys(alphabetOf("hu").withDigraphs(false).allKeys()),
              "AÁBCDEÉFGHIÍJKLMNOÓÖŐPQRSTUÚÜŰVWXYZ");
    EXPECT_FALSE(spell("a|b", alphabetOf("en")));
}

TEST(Digraphs, AreTypedWithoutAWrongGuessOnTheWay) {
    hangman::Typing typing;
    const auto press = [&typing](const char* letter) { return typing.press(letter, alphabetOf("hu")); };
    EXPECT_THAT(press("a"), ElementsAre("a"));
    EXPECT_THAT(press("s"), ElementsAre());
    EXPECT_THAT(press("z"), ElementsAre("SZ"));
    EXPECT_THAT(press("d"), ElementsAre());
    EXPECT_THAT(press("z"), ElementsAre());
    EXPECT_THAT(press("e"), ElementsAre("DZ", "e"));
    EXPECT_THAT(press("t"), ElementsAre());
    EXPECT_THAT(press("n"), ElementsAre("T"));
    EXPECT_EQ(typing.finish(), "N");
    EXPECT_THAT(typing.press("s", alphabetOf("en")), ElementsAre("s"));
}

TEST(Digraphs, ACodeKeepsTheTilesAndItsLengthTellsNothingOfThem) {
    const Alphabet& alphabet = alphabetOf("hu");
    const std::vector<std::string> pool{"S",    "Z", "SZ", "SSZ", "ZS", "D",  "DZ",  "DZS",
                                        "DDZS", "C", "CS", "Y",   "N",  "NY", "NNY", "Ő"};
    test::forManySeeds(1000, [&](Random& random) {
        std::string parted;
        for (const std::string& letter : test::someOf(pool, 2 + random.below(10), random)) {
            parted += letter + '|';
        }
        const Spelling tiles = spell(parted, alphabet).value();
        const WordChallenge game{Rules::classic(3 + random.below(8)), "hu", joinFaces(tiles, alphabet), true};
        EXPECT_TRUE(spell(game.word, alphabet) == tiles) << parted;
        const std::string code = toGameCode(game).value();
        EXPECT_EQ(std::get<WordChallenge>(readGameCode(code).value()), game);
        const auto isDoubledInFull = [](const Glyph& one, const Glyph& next) {
            return one.key == next.key && one.face.size() > 1;
        };
        if (std::ranges::adjacent_find(tiles, isDoubledInFull) == tiles.end()) {
            EXPECT_EQ(
                code.size(),
                toGameCode(WordChallenge{game.rules, "hu", std::string(tiles.size(), 'A'), true})->size());
        }
    });
}

TEST(Digraphs, CodesOfVersion3OpenForGood) {
    for (const auto& [code, game] :
         {std::pair{"862C-XW9V-VDR6", WordChallenge{Rules::penjat(), "hu", "KÖZ|SÉG", true}},
          {"723T-J35L-WTFF", {Rules::classic(10), "hu", "ASSZONY", true}},
          {"2W4-9HW-6TW6-FRR2-CJP6-FD5K-2XDK", {Rules::classic(), "hu", "JÓ ÉJSZAKÁT!", true}}}) {
        EXPECT_EQ(toGameCode(game), code);
        EXPECT_TRUE(readGameCode(code) == Challenge(game)) << code;
    }
}

TEST(MiddleDot, ComesWithItsLButNotInTheConsole) {
    auto round = hangman::Round::start(Rules::classic(), alphabetOf("ca"), "il·lús").value();
    EXPECT_EQ(round.view(), hangman::Round::start(Rules::classic(), alphabetOf("ca"), "gerra")->view());
    round.guess("l");
    EXPECT_EQ(round.view().tiles.at(1).face, "L·");
    EXPECT_THAT(test::cli({"penjat", "--language", "ca"}, "cel·lla").out, testing::StartsWith(" ***·***\n"));
    EXPECT_THAT(test::cli({"penjat", "--language", "hu"}, "szoknya").err,
                testing::HasSubstr("has 7 letters"));
}

TEST(SmallLetters, FollowTheLanguage) {
    const auto inSmall = [](const char* word, const char* language) {
        auto round = hangman::Round::start(Rules::classic(), alphabetOf(language), word).value();
        round.giveUp();
        hangman::View view = round.view();
        view.writing.lowerCase = true;
        std::string shown;
        for (std::size_t place = 0; place < view.tiles.size(); ++place) {
            shown += view.shownFace(place);
        }
        return shown;
    };
    EXPECT_EQ(inSmall("DİŞ ILIK", "tr"), "diş ılık");
    EXPECT_EQ(inSmall("ΣΚΎΛΟΣ ΜΑΣ!", "el"), "σκύλος μας!");
    EXPECT_EQ(inSmall("SZŐLŐ", "hu"), "szőlő");
}

TEST(TilesCommand, PrintsTilesAndKeys) {
    EXPECT_THAT(
        test::cli({"tiles", "szőlő", "--language", "hu", "--json"}).out,
        testing::StartsWith(R"({"tiles": ["SZ", "Ő", "L", "Ő"], "keys": ["A", "Á", "B", "C", "CS", )"));
    EXPECT_THAT(test::cli({"tiles", "hattyú", "--language", "hu"}).out,
                testing::StartsWith("Tiles: H A T TY Ú\n"));
    EXPECT_THAT(test::cli({"tiles", "¿qué?", "--language", "es"}).out,
                testing::StartsWith("Tiles: ¿ Q U É ?\nKeys: A B"));
    test::expectFault(test::cli({"tiles", "cat", "--language", "ja"}), "written with an alphabet");
    test::expectFault(test::cli({"tiles", "cat", "--language", "el"}), "not in the alphabet");
    EXPECT_EQ(test::cli({"words", "--language", "de"}).status, 2);
}

TEST(PictureClues, AreTheEmojiAtEitherEndOrAShortNumber) {
    using Parts = hangman::ClueParts;
    const auto parts = [](const char* clue) { return hangman::partsOf(tidy(clue)); };
    EXPECT_EQ(parts("🐱 it purrs"), (Parts{"🐱", "it purrs"}));
    EXPECT_EQ(parts("it purrs 🐱🐈"), (Parts{"🐱🐈", "it purrs"}));
    EXPECT_EQ(parts("👩🏽‍🚒"), (Parts{"👩🏽‍🚒", ""}));
    EXPECT_EQ(parts("1️⃣2️⃣ a dozen"), (Parts{"1️⃣2️⃣", "a dozen"}));
    EXPECT_EQ(parts("🇸🇮"), (Parts{"🇸🇮", ""}));
    EXPECT_EQ(parts("12"), (Parts{"12", "", true}));
    for (const char* text : {"12 months", "a 🐱 has it", "© sign"}) {
        EXPECT_EQ(parts(text), (Parts{"", text}));
    }
}

} // namespace
} // namespace guesswork::text
