#include "core/formats/progress_lines.h"
#include "core/formats/saves/words_file.h"
#include "core/words/kept_list.h"
#include "tests/support/play.h"
#include "tests/support/test_files.h"

#include <regex>

namespace guesswork::test {
namespace {

using namespace saving;
using testing::ElementsAre;

tl::expected<LoadedState, SaveFault> read(const std::string& file) {
    static const words::ListPointer list = readWordsFile(sample("version-1.words"));
    return readSaveFile(file, [](const std::string& name) {
        return name == "week" || name == words::OwnList(list).id.fingerprint ? list : nullptr;
    });
}

bool opensWhole(const std::string& file) {
    const auto loaded = read(file);
    return loaded && !loaded->hasDamage && !loaded->listMissing;
}

std::string rewritten(const std::string& file) {
    return toSaveFile(read(file).value().state);
}

const MemoGame& memoGame(const PlayState& state, BoardId board) {
    return std::get<MemoGame>(state.boards.at(board).now);
}

std::string replaced(const std::string& text, const std::string& old, const std::string& with) {
    const std::size_t start = text.find(old);
    return text.substr(0, start) + with + text.substr(start).substr(old.size());
}

void expectTheGamesOfVersion1(const std::string& file) {
    ASSERT_TRUE(opensWhole(file));
    Play play(1, read(file).value().state);
    EXPECT_EQ(play.state.inView, BoardId::Digits);
    EXPECT_EQ(play.state.teams->teams, (Teams{{{"Čmrlji", 4}, {"", 1}}, 1, 30}));
    EXPECT_EQ(play.memo().round.rows.at(0).marks, memo::countedMarks(1, 2, 4));
    EXPECT_EQ(play.memo().marking->entered, 1);

    const MemoGame& colours = memoGame(play.state, BoardId::Colours);
    EXPECT_EQ(colours.score, (Score{{2, 1}, 1}));
    EXPECT_EQ(memo::toText(colours.round->disclose(), colours.rules), "YRGB");
    EXPECT_EQ(memo::toText(colours.roundView().rows.at(0).marks, colours.rules.marking), "B WW");
    EXPECT_THAT(std::vector(colours.draft.holes().begin(), colours.draft.holes().end()),
                ElementsAre(4, 5, std::nullopt, std::nullopt));
    EXPECT_THAT(colours.notebook.facts, ElementsAre(proof::Fact::in(1).denied()));

    play.send(command::ShowBoard{BoardId::Hangman});
    EXPECT_EQ(play.hangman().list->name, "Teden 3");
    EXPECT_EQ(play.progress(), (words::ListPosition{2, 5, 1}));
    EXPECT_EQ(play.state.hangman().words.list->drill.entry().word, play.secretWord());
    EXPECT_EQ(tiles(*play.hangman().round), "**A***E*");
    play.send(command::Undo());
    EXPECT_EQ(play.hangman().frame.mode, Mode::ComputerGuesses);
    EXPECT_EQ(tiles(*play.hangman().round), "*E*E**");
    EXPECT_EQ(play.log, "");
}

TEST(SavedGames, TheSampleOfVersion1OpensWholeAndIsWholeWhenWrittenAgain) {
    expectTheGamesOfVersion1(sample("version-1.json"));
    expectTheGamesOfVersion1(rewritten(sample("version-1.json")));
}

TEST(SavedGames, TheSampleWithNotesAPuzzleAndAGameOfTheDayOpensWhole) {
    ASSERT_TRUE(opensWhole(sample("version-2-puzzles.json")));
    Play play(1, read(sample("version-2-puzzles.json")).value().state);
    EXPECT_EQ(play.state.game().attempt.day, readIsoDate("2026-12-29").value());
    play.send(command::Undo());
    EXPECT_TRUE(play.memo().notes.knows(proof::Fact::at(0, 0)));
    EXPECT_TRUE(play.memo().coaching.guides);
    play.send(command::OpenPuzzle{1});
    EXPECT_TRUE(play.memo().isOut(0));
    EXPECT_EQ(play.memo().round.rows, proof::coursePuzzle(1).puzzle.rows);
}

TEST(ProgressFile, TheSampleOfVersion1IsReadPastDamagedAndNewerLines) {
    const std::string file = sample("progress-1.jsonl");
    const Progress progress = readProgress(file);
    EXPECT_EQ(progress.starsOfPuzzle(0), 3);
    EXPECT_EQ(progress.starsOfPuzzle(55), 1);
    EXPECT_EQ(progress.nextPuzzle(), 1);
    EXPECT_EQ(progress.starsOfDaily(readIsoDate("2026-12-28").value(), BoardId::Hangman), 0);
    EXPECT_EQ(progress.daysInARow(readIsoDate("2026-12-30").value()), 2);
    for (const char* bad :
         {R"({"guesswork-progress":1,"puzz)", R"({"guesswork-progress":2,"puzzle":1,"stars":3})",
          R"({"guesswork-progress":1,"puzzle":1,"stars":4})",
          R"({"guesswork-progress":1,"day":"2026-02-30","board":"digits","stars":1})", "[]", ""}) {
        EXPECT_EQ(readProgress(bad + ('\n' + file)), progress) << bad;
    }
}

TEST(SavedGames, TheSampleOfVersion2OpensWhole) {
    ASSERT_TRUE(opensWhole(sample("version-2.json")));
    Play play(1, read(sample("version-2.json")).value().state);
    EXPECT_EQ(play.hangman().list->name, "Teden 3");
    EXPECT_EQ(play.progress(), (words::ListPosition{2, 5, 1}));
    EXPECT_THAT(play.state.openLists(), testing::Contains(testing::Field(&words::ListId::keptId, "kept")));
    play.send(command::PlayList{listOf("Pets", {"cat", "dog", "hen"})});
    EXPECT_EQ(play.progress(), (words::ListPosition{2, 3, 1}));
    EXPECT_EQ(play.hangman().round->misses, U"Z");
    EXPECT_EQ(memoGame(play.state, BoardId::Colours).mode, Mode::Demonstration);

    play.send(command::ShowBoard{BoardId::Digits});
    EXPECT_EQ(play.state.teams->teams, (Teams{{{"Ants", 1}, {"", 0}}, 1}));
    play.send(command::Undo());
    play.send(command::TakeBack());
    EXPECT_EQ(play.state.teams->teams, (Teams{{{"Ants", 0}, {"", 0}}, 0}));
    EXPECT_THAT(play.state.board().knownSecrets, ElementsAre("7052"));
}

Play playSample(const std::string& games, const std::string& copy) {
    const LoadedState loaded = readSaveFile(sample(games), [&copy](const std::string&) {
                                   return readWordsFile(sample(copy));
                               }).value();
    EXPECT_FALSE(loaded.hasDamage || loaded.listMissing);
    return Play(1, loaded.state);
}

TEST(SavedGames, AHungarianWordFromBeforeDigraphsKeepsItsTilesButTheNextHasThem) {
    Play play = playSample("version-2-hungarian.json", "version-1-hungarian.words");
    EXPECT_EQ(tiles(*play.hangman().round), "*SS***Y");
    play.restart();
    EXPECT_EQ(tiles(*play.hangman().round), "*SS***Y");
    play.send(command::NewGame());
    play.send(command::GuessLetter{"sz"});
    play.restart();
    EXPECT_EQ(tiles(*play.hangman().round), "*SZSZ**");
}

TEST(SavedGames, TheSampleOfVersion3OpensWithItsDigraphsAndPicture) {
    Play play = playSample("version-3.json", "version-2.words");
    play.send(command::ShowClue());
    const HangmanBoardView view = play.hangman();
    EXPECT_EQ(tiles(*view.round), "**Z***");
    EXPECT_EQ(text::writeKeys(view.round->misses), "[SZ]");
    EXPECT_TRUE(view.alphabet.writing.lowerCase);
    const words::RawList kept = words::readKeptFile(sample("version-2.list")).value();
    EXPECT_THAT(*kept.images.of(kept.entries.at(0)), testing::StartsWith("iVBOR"));
    EXPECT_EQ(*view.round->image, *kept.images.of(kept.entries.at(0)));
    EXPECT_EQ(words::toKeptFile(kept.name, kept.language, kept.entries, kept.images),
              sample("version-2.list"));
}

TEST(SavedGames, TheSampleOfVersion3OpensWithItsMatchAndItsClasses) {
    Play play = playSample("version-3-match.json", "version-2.words");
    EXPECT_EQ(play.state.match->plan.seats[0].name, "Ana");
    EXPECT_EQ(play.state.match->round, 1);
    EXPECT_EQ(play.state.game().handOver, HandOver::TakeOver);
    EXPECT_EQ(play.state.className, "4B");
    EXPECT_EQ(play.state.otherClasses.at("4A").teams->teams.teams.at(0).points, 1);
}

TEST(SavedGames, ATopicIsFoundByItsFormerName) {
    Play play;
    play.send(command::ChooseLanguage{"ca"});
    const std::string file =
        replaced(toSaveFile(play.state), R"("chosenTopic": "")", R"("chosenTopic": "Oficis")");
    const HangmanBoardView view =
        std::get<HangmanBoardView>(read(file).value().state.view(BoardId::Hangman, nullptr));
    EXPECT_EQ(view.topics.at(view.chosenTopic.value()), "Oficis i eines");
}

TEST(SavedGames, AnEditorsLineEndsAndByteOrderMarkDoNotMatter) {
    const std::string file = sample("version-1.json");
    EXPECT_EQ(rewritten("\xEF\xBB\xBF" + std::regex_replace(file, std::regex("\n"), "\r\n")),
              rewritten(file));
}

TEST(SavedGames, ANewerVersionIsToldFromDamage) {
    EXPECT_EQ(read(R"({"guesswork-games": 4})").error(), SaveFault::Newer);
    for (const char* file : {"", "[]", R"({"guesswork-games": "3"})"}) {
        EXPECT_EQ(read(file).error(), SaveFault::Damaged) << file;
    }
    EXPECT_TRUE(read(R"({"guesswork-games": 1})").value().hasDamage);
}

TEST(SavedGames, AMissingCopyOfAListCostsOnlyItsWordOnTheBoard) {
    const auto noCopies = [](const std::string& /*name*/) { return nullptr; };
    for (const char* name : {"version-1.json", "version-2.json"}) {
        const PlayState whole = Play(1, read(sample(name)).value().state).state;
        const LoadedState loaded = readSaveFile(sample(name), noCopies).value();
        EXPECT_TRUE(loaded.listMissing && !loaded.hasDamage);
        const Play play(1, loaded.state);
        EXPECT_TRUE(play.state.hangman().awaitsGuess());
        EXPECT_EQ(play.state.teams->teams, whole.teams->teams);
        for (const BoardId id : {BoardId::Colours, BoardId::Digits}) {
            EXPECT_TRUE(play.state.boards.at(id).view(nullptr) == whole.boards.at(id).view(nullptr));
        }
    }
}

TEST(SavedGames, ADamagedBoardDoesNotTakeTheOthersWithIt) {
    const LoadedState loaded = read(replaced(sample("version-1.json"), "YOBR", "YYBR")).value();
    EXPECT_TRUE(loaded.hasDamage);
    const Play play(1, loaded.state);
    EXPECT_EQ(memoGame(play.state, BoardId::Colours).guessCount(), 0);
    EXPECT_EQ(memoGame(play.state, BoardId::Digits).guessCount(), 1);
    EXPECT_EQ(tiles(play.state.hangman().round->view()), "**A***E*");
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
        EXPECT_FALSE(opensWhole(replaced(sample("version-1.json"), old, with))) << with;
    }
}

TEST(SavedGames, AnyDamageIsNoticedOrGivesAGameThatCanBeSavedAgain) {
    Random random(6);
    int noticed = 0;
    for (int trial = 0; trial < 300; ++trial) {
        const std::string file = sample(trial % 2 == 0 ? "version-1.json" : "version-2.json");
        std::string damaged = file;
        damaged[random.below(static_cast<int>(file.size()))] = "0123456789-eYB\"{]\xFF"[random.below(18)];
        noticed += opensWhole(damaged) ? 0 : 1;
        if (const auto loaded = read(damaged)) {
            EXPECT_TRUE(opensWhole(toSaveFile(Play(1, loaded->state).state))) << damaged;
        }
        EXPECT_FALSE(read(file.substr(0, random.below(static_cast<int>(file.size()) - 1))).has_value());
    }
    EXPECT_GT(noticed, 220);
}

TEST(WordsFile, KeepsTheListAndItsKeysAndNoticesWhatIsMissing) {
    const std::string file = sample("version-1.words");
    const words::ListPointer list = readWordsFile(file);
    EXPECT_EQ(list->entries.at(0), (words::Entry{"čebela", "brenči", 6}));
    EXPECT_EQ(list->alphabet.keyFor(U"ć"), U'Č');
    EXPECT_EQ(readWordsFile(toWordsFile(*list))->alphabet, list->alphabet);
    for (std::size_t length = 0; length < file.size(); ++length) {
        EXPECT_EQ(readWordsFile(file.substr(0, length)), nullptr) << length;
    }
    EXPECT_EQ(readWordsFile(replaced(file, "čebela", "4ebela")), nullptr);
}

} // namespace
} // namespace guesswork::test
