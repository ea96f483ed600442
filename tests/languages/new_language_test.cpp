// This program is the unchanged core, built with the two files in german/ beside the usual languages.
#include "core/formats/game_code/game_code.h"
#include "core/formats/saves/save_file.h"
#include "core/text/language.h"
#include "tests/app/console/run_console.h"
#include "tests/core/formats/frozen_codes.h"

namespace guesswork::test {
namespace {

TEST(ANewLanguage, IsOffered) {
    EXPECT_THAT(text::languageCodes(), testing::IsSupersetOf({"ca", "de", "en", "hu", "sl"}));
    EXPECT_EQ(text::languageOfLocale("de_AT.UTF-8"), "de");
    EXPECT_EQ(cli({"penjat", "--language", "de"}, "HÄUSER H Ä U S E R").status, 0);
}

TEST(ANewLanguage, IsPlayedAndSaved) {
    PlayState state;
    Environment environment(1);
    state.apply(command::Start{.language = "de", .rules = hangman::Rules::penjat()}, environment);
    state.apply(command::GuessLetter{"ä"}, environment);
    state.apply(command::GuessLetter{"n"}, environment);

    const PlayState loaded = saving::readSaveFile(saving::toSaveFile(state), {}).value().state;
    const auto view = std::get<HangmanBoardView>(loaded.view(nullptr));
    EXPECT_EQ(view.languageName, "Deutsch");
    EXPECT_EQ(view.wordTopic, "Tiere");
    EXPECT_EQ(view.round->misses, U"Ä");
    EXPECT_EQ(view.round->hits, U"N"); // Only Spinne has the six letters of El penjat.
}

TEST(ANewLanguage, ChangesNoCodeThatPeopleHold) {
    for (const auto& [code, challenge] : frozenCodes()) {
        EXPECT_TRUE(readGameCode(code) == challenge) << code;
        EXPECT_EQ(toGameCode(challenge), code);
    }
}

TEST(ANewLanguage, HasCodesOfItsOwn) {
    for (const auto& [code, challenge] : frozenGermanCodes()) {
        EXPECT_TRUE(readGameCode(code) == challenge) << code;
        EXPECT_EQ(toGameCode(challenge), code);
    }
}

} // namespace
} // namespace guesswork::test
