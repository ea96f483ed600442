#include "core/formats/saves/save_file.h"
#include "core/formats/saves/words_file.h"
#include "core/words/reading.h"

#include <gmock/gmock.h>

#include <regex>

namespace guesswork::saving {
namespace {

using testing::ElementsAre;

/// Files that version 1 wrote. They stay for good: every later release must read them.
std::string sample(const std::string& name) {
    return words::bytesOf(std::filesystem::path(GUESSWORK_SOURCE_DIR) / "tests/core/samples" / name).value();
}

tl::expected<SavedGames, SaveFault> read(const std::string& file) {
    static const ListPointer list = readWordsFile(sample("version-1.words"));
    return readSaveFile(file, [](const std::string& name) { return name == "week" ? list : nullptr; });
}

std::string write(const SavedGames& games) {
    return toSaveFile(games, [](const ListPointer&) { return "week"; });
}

std::string replaced(const std::string& text, const std::string& old, const std::string& with) {
    const std::size_t start = text.find(old);
    return text.substr(0, start) + with + text.substr(start).substr(old.size());
}

std::string tiles(const hangman::View& view) {
    std::string faces;
    for (const hangman::Tile& tile : view.tiles) {
        faces += tile.face.empty() ? "*" : tile.face;
    }
    return faces;
}

TEST(SavedGames, TheSampleOfVersion1OpensWhole) {
    const SavedGames games = read(sample("version-1.json")).value();
    EXPECT_EQ(games.inView, BoardId::Digits);

    const HangmanState& lesson = *games.hangman.table;
    EXPECT_EQ(lesson.lesson->list()->name, "Teden 3");
    EXPECT_EQ(lesson.lesson->progress(), (words::Progress{2, 5, 1}));
    EXPECT_EQ(lesson.lesson->entry().word, lesson.round->disclose().word);
    EXPECT_EQ(tiles(*lesson.view()), "**A***E*");
    const Sitting<HangmanState>& abandoned = games.hangman.table.abandoned().value();
    EXPECT_EQ(abandoned.mode, Mode::ComputerGuesses);
    EXPECT_EQ(tiles(*abandoned.state.view()), "*E*E**");

    const MemoState& colours = *games.colours.table;
    EXPECT_EQ(games.colours.table.seating().match, (Match{{2, 1}, 1}));
    EXPECT_EQ(memo::toText(colours.round->disclose(), colours.rules), "YRGB");
    EXPECT_EQ(memo::toText(colours.view().rows.at(0).marks, colours.rules.marking), "B WW");
    EXPECT_THAT(std::vector(colours.draft.holes().begin(), colours.draft.holes().end()),
                ElementsAre(4, 5, std::nullopt, std::nullopt));
    EXPECT_EQ(colours.crossed, 0b10);

    const memo::MarkedRound& marked = games.digits.table->marked.value();
    EXPECT_EQ(marked.rows().at(0).marks, memo::countedMarks(1, 2, 4));
    EXPECT_EQ(marked.marksEntered(), 1);
    EXPECT_EQ(games.teamGame->teams, (Teams{{{"Čmrlji", 4}, {"", 1}}, 1, 30}));
}

TEST(SavedGames, WhatIsReadIsWrittenAgainUnchanged) {
    const std::string once = write(read(sample("version-1.json")).value());
    EXPECT_EQ(write(read(once).value()), once);
}

TEST(SavedGames, AnEditorsLineEndsAndByteOrderMarkDoNotMatter) {
    const std::string file = sample("version-1.json");
    EXPECT_EQ(write(read("\xEF\xBB\xBF" + std::regex_replace(file, std::regex("\n"), "\r\n")).value()),
              write(read(file).value()));
}

TEST(SavedGames, ANewerVersionIsToldFromDamage) {
    EXPECT_EQ(read(R"({"guesswork-games": 2})").error(), SaveFault::Newer);
    for (const char* file : {"", "[]", R"({"guesswork-games": 1})", R"({"guesswork-games": "2"})"}) {
        EXPECT_EQ(read(file).error(), SaveFault::Damaged) << file;
    }
}

TEST(SavedGames, WhatPlayCannotReachIsRefused) {
    const std::vector<std::pair<std::string, std::string>> edits{
        {R"("YOBR")", R"("YYBR")"},
        {R"("YOBR")", R"("YRGB", "YOBR")"},
        {R"("two-players")", R"("slippery")"},
        {R"("solo")", R"("computer-guesses")"},
        {R"("setter": 1)", R"("setter": 2)"},
        {R"("pegs": 4)", R"("pegs": 5)"},
        {R"("pegs": 4)", R"("pegs": 4294967300)"},
        {R"("turn": 1)", R"("turn": -1)"},
        {R"("marks": "BWW")", R"("marks": "BWWWW")"},
        {R"("reopened": null)", R"("reopened": 1)"},
        {R"("list": "week")", R"("list": "gone")"},
        {R"("language": "sl")", R"("language": "xx")"},
        {R"("length": 6)", R"("length": 2)"},
        {R"("secret": ")", R"("secret": "00)"},
    };
    for (const auto& [old, with] : edits) {
        EXPECT_FALSE(read(replaced(sample("version-1.json"), old, with)).has_value()) << with;
    }
}

TEST(SavedGames, AnyDamageIsRefusedOrGivesAGameThatCanBeSavedAgain) {
    const std::string file = sample("version-1.json");
    Random random(6);
    int refused = 0;
    for (int trial = 0; trial < 300; ++trial) {
        std::string damaged = file;
        damaged[random.below(static_cast<int>(file.size()))] = "0123456789-eYB\"{]\xFF"[random.below(18)];
        const auto games = read(damaged);
        refused += games ? 0 : 1;
        EXPECT_TRUE(!games || read(write(*games)).has_value()) << damaged;
        EXPECT_FALSE(read(file.substr(0, random.below(static_cast<int>(file.size()) - 1))).has_value());
    }
    EXPECT_GT(refused, 250);
}

TEST(WordsFile, KeepsTheListAndItsKeysAndNoticesWhatIsMissing) {
    const std::string file = sample("version-1.words");
    const ListPointer list = readWordsFile(file);
    EXPECT_EQ(list->entries.at(0), (words::Entry{"čebela", "brenči", 6}));
    EXPECT_EQ(list->alphabet.keyFor(U"ć"), U'Č');
    EXPECT_EQ(readWordsFile(toWordsFile(*list))->alphabet, list->alphabet);
    for (std::size_t length = 0; length < file.size(); ++length) {
        EXPECT_EQ(readWordsFile(file.substr(0, length)), nullptr) << length;
    }
    EXPECT_EQ(readWordsFile(replaced(file, "čebela", "4ebela")), nullptr);
}

} // namespace
} // namespace guesswork::saving
