#include "core/formats/json_fields.h"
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

const MemoGame& memoGame(const ThreeBoards& boards, BoardId board) {
    return std::get<MemoGame>(boards.boards.at(board).now);
}

/// Checks an old save as it is after the upgrade, and again after one more restart.
void expectAfterUpgrade(const LoadedState& loaded, const std::function<void(Play&)>& check) {
    ASSERT_FALSE(loaded.hasDamage || loaded.listMissing);
    for (const bool restarts : {false, true}) {
        SCOPED_TRACE(restarts ? "after a restart" : "at once");
        Play play = Play::migrated(loaded.state);
        if (restarts) {
            play.restart();
        }
        check(play);
    }
}

LoadedState readSample(const std::string& games, const std::string& copy) {
    return readSaveFile(sample(games), [&copy](const std::string&) { return readWordsFile(sample(copy)); })
        .value();
}

std::string replaced(const std::string& text, const std::string& old, const std::string& with) {
    const std::size_t start = text.find(old);
    return text.substr(0, start) + with + text.substr(start).substr(old.size());
}

TEST(OldSaves, TheTeamsOfVersion1AndTheirGamesBecomeALesson) {
    expectAfterUpgrade(read(sample("version-1.json")).value(), [](Play& play) {
        ASSERT_EQ(play.state.screen, Screen::Lesson);
        EXPECT_THAT(play.classNames(), ElementsAre(""));
        EXPECT_EQ(play.teams(), (Teams{{{"Čmrlji", 4}, {"", 1}}, 1, 30}));
        EXPECT_EQ(play.memo().round.rows.at(0).marks, memo::countedMarks(1, 2, 4));
        EXPECT_EQ(play.memo().marking->entered, 1);

        play.send(command::ShowBoard{BoardId::Hangman});
        EXPECT_EQ(play.hangman().list->name, "Teden 3");
        EXPECT_EQ(play.progress(), (words::ListPosition{2, 5, 1}));
        EXPECT_EQ(play.wordGame().words.list->drill.entry().word, play.secretWord());
        EXPECT_EQ(tiles(*play.hangman().round), "**A***E*");
        play.send(command::Undo());
        EXPECT_EQ(play.hangman().frame.mode, Mode::ComputerGuesses);
        EXPECT_EQ(tiles(*play.hangman().round), "*E*E**");
        EXPECT_EQ(play.log, "");
    });
}

TEST(OldSaves, TheTwoPlayersOfVersion1BecomeAMatchWithTheirPoints) {
    expectAfterUpgrade(read(sample("version-1.json")).value(), [](Play& play) {
        play.send(command::PlayTwo{BoardId::Colours});
        EXPECT_EQ(play.match().match.points(), (std::array{2, 1}));
        EXPECT_EQ(play.match().match.setter(), 1);
        const MemoBoardView view = play.memo();
        EXPECT_EQ(memo::toText(play.secretCode(), view.rules()), "YRGB");
        EXPECT_EQ(memo::toText(view.round.rows.at(0).marks, view.rules().marking), "B WW");
        EXPECT_THAT(std::vector(view.draft.holes().begin(), view.draft.holes().end()),
                    ElementsAre(4, 5, std::nullopt, std::nullopt));
        EXPECT_TRUE(view.isOut(1));
        play.send(command::PlayFreely{BoardId::Colours});
        EXPECT_TRUE(play.memo().isGuessing() && play.memo().rowsPlayed() == 0);
    });
}

TEST(OldSaves, AGameOfTheDayGivesItsBoardBackAndAPuzzleKeepsItsNotes) {
    expectAfterUpgrade(read(sample("version-2-puzzles.json")).value(), [](Play& play) {
        EXPECT_EQ(play.frame().daily.value().day, readIsoDate("2026-12-29").value());
        EXPECT_FALSE(play.memo().coaching.guides);
        play.send(command::ShowBoard{BoardId::Colours});
        EXPECT_EQ(play.memo().rowsPlayed(), 1);
        EXPECT_TRUE(play.memo().notes.knows(proof::Fact::at(0, 0)));
        EXPECT_TRUE(play.memo().coaching.guides);
        play.send(command::OpenPuzzle{1});
        EXPECT_TRUE(play.memo().isOut(0));
        EXPECT_EQ(memo::toText(play.memo().round.rows.at(0).guess, play.memo().rules()), "YYR");
        EXPECT_TRUE(play.memo().rules().repeats);
        EXPECT_THAT(play.state.classes.lessons, testing::IsEmpty());
    });
}

void solvePuzzle(Play& play) {
    play.guess(std::get<PuzzleGame>(play.state.puzzle.board().now).puzzle.solution);
}

TEST(OldSaves, APuzzleOfTheFirstCourseOpensWholeAndEarnsTheStarsOfItsNumber) {
    expectAfterUpgrade(read(sample("version-4-first-course.json")).value(), [](Play& play) {
        const MemoBoardView view = play.memo();
        EXPECT_EQ(view.rowsPlayed(), 4);
        EXPECT_EQ(memo::toText(view.round.rows.at(3).guess, view.rules()), "BORGY");
        EXPECT_EQ(view.draft.holes()[0], 0);
        EXPECT_TRUE(view.isOut(1));
        EXPECT_EQ(view.givenNotes, proof::Notes(view.rules()));
        solvePuzzle(play);
        EXPECT_EQ(play.state.progress.starsOfPuzzle(22), 3);
        play.send(command::NewGame());
        EXPECT_EQ(play.memo().round.rows, proof::coursePuzzle(23).puzzle.rows);
    });
}

TEST(OldSaves, AnEndlessPuzzleOfANamedLevelOpensAndCounts) {
    const std::string released = std::regex_replace(sample("version-2-puzzles.json"),
                                                    std::regex(R"("number": 1)"), R"("level": "easy")");
    for (const std::string& file : {released, sample("version-4-endless-by-name.json")}) {
        expectAfterUpgrade(read(file).value(), [](Play& play) {
            play.send(command::OpenPuzzle{EndlessPuzzle()});
            EXPECT_TRUE(play.memo().notes.knows(proof::Fact::at(0, 0).denied()));
            EXPECT_EQ(play.memo().puzzle->level, std::nullopt);
            solvePuzzle(play);
            EXPECT_EQ(play.state.progress.endlessSolved(), 1);
        });
    }
}

TEST(ProgressFile, StarsOfTheFirstCourseStayInTheirChapters) {
    const Progress progress = readProgress(sample("progress-1-first-course.jsonl"));
    std::array<int, proof::chapters.size()> stars{};
    for (int number = 0; number < proof::courseLength; ++number) {
        stars.at(number / proof::puzzlesPerChapter) += progress.starsOfPuzzle(number);
    }
    EXPECT_THAT(stars, ElementsAre(24, 16, 3, 0, 0, 0, 0));
    EXPECT_EQ(progress.nextPuzzle(), 17);
    EXPECT_EQ(progress.endlessLevel(), 5);
}

TEST(ProgressFile, TheSampleOfEndlessPuzzlesCountsEachOnceAndGivesTheLatestLevel) {
    const std::string file = sample("progress-3-endless.jsonl");
    EXPECT_EQ(readProgress(file).endlessSolved(), 3);
    EXPECT_EQ(readProgress(file).endlessLevel(), 2);
    EXPECT_THAT(file, testing::StartsWith(toProgressLine(SolvedEndless{9001, 1, 2})));
}

TEST(ProgressFile, TheSampleOfVersion1IsReadPastDamagedAndNewerLines) {
    const std::string file = sample("progress-1.jsonl");
    const Progress progress = readProgress(file);
    EXPECT_EQ(progress.starsOfPuzzle(0), 3);
    EXPECT_EQ(progress.starsOfPuzzle(55), 1);
    EXPECT_EQ(progress.nextPuzzle(), 1);
    EXPECT_EQ(progress.calendar().resultOf(readIsoDate("2026-12-28").value(), BoardId::Hangman)->stars, 0);
    EXPECT_EQ(progress.calendar().daysInARow(readIsoDate("2026-12-30").value()), 2);
    for (const char* bad :
         {R"({"guesswork-progress":1,"puzz)", R"({"guesswork-progress":2,"puzzle":1,"stars":3})",
          R"({"guesswork-progress":1,"puzzle":1,"stars":4})",
          R"({"guesswork-progress":1,"day":"2026-02-30","board":"digits","stars":1})", "[]", ""}) {
        EXPECT_EQ(readProgress(bad + ('\n' + file)), progress) << bad;
    }
}

TEST(OldSaves, TheSampleOfVersion2OpensWhole) {
    expectAfterUpgrade(read(sample("version-2.json")).value(), [](Play& play) {
        ASSERT_EQ(play.state.screen, Screen::Lesson);
        EXPECT_EQ(play.hangman().list->name, "Teden 3");
        EXPECT_EQ(play.progress(), (words::ListPosition{2, 5, 1}));
        EXPECT_EQ(play.state.lesson()->openLists().at(0).id.keptId, "kept");
        EXPECT_EQ(memoGame(*play.state.lesson(), BoardId::Colours).mode, Mode::Demonstration);

        play.send(command::ShowBoard{BoardId::Digits});
        EXPECT_EQ(play.teams(), (Teams{{{"Ants", 1}, {"", 0}}, 1}));
        play.send(command::Undo());
        play.send(command::TakeBack());
        EXPECT_EQ(play.teams(), (Teams{{{"Ants", 0}, {"", 0}}, 0}));
        EXPECT_THAT(play.state.lesson()->board().knownSecrets, ElementsAre("7052"));

        // Without a class, the places were the player's as much as the teams'.
        for (const Command& way : std::vector<Command>{command::OpenLesson(), command::PlayFreely()}) {
            play.send(way);
            play.send(command::PlayList{listOf("Pets", {"cat", "dog", "hen"})});
            EXPECT_EQ(play.progress(), (words::ListPosition{2, 3, 1}));
            EXPECT_EQ(play.hangman().round->misses, U"Z");
        }
    });
}

TEST(OldSaves, AHungarianWordFromBeforeDigraphsKeepsItsTilesButTheNextHasThem) {
    expectAfterUpgrade(readSample("version-2-hungarian.json", "version-1-hungarian.words"), [](Play& play) {
        EXPECT_EQ(play.state.screen, Screen::Free);
        EXPECT_EQ(tiles(*play.hangman().round), "*SS***Y");
        play.send(command::NewGame());
        play.send(command::GuessLetter{"sz"});
        play.restart();
        EXPECT_EQ(tiles(*play.hangman().round), "*SSZ**");
    });
}

TEST(OldSaves, TheSampleOfVersion3OpensWithItsDigraphsAndPicture) {
    const words::RawList kept = words::readKeptFile(sample("version-2.list")).value();
    EXPECT_THAT(*kept.images.of(kept.entries.at(0)), testing::StartsWith("iVBOR"));
    EXPECT_EQ(words::toKeptFile(kept.name, kept.language, kept.entries, kept.images),
              sample("version-2.list"));
    expectAfterUpgrade(readSample("version-3.json", "version-2.words"), [&kept](Play& play) {
        play.send(command::ShowClue());
        const HangmanBoardView view = play.hangman();
        EXPECT_EQ(play.state.screen, Screen::Free);
        EXPECT_EQ(tiles(*view.round), "**Z***");
        EXPECT_EQ(text::writeKeys(view.round->misses), "[SZ]");
        EXPECT_TRUE(view.alphabet.writing.lowerCase);
        EXPECT_EQ(*view.round->image, *kept.images.of(kept.entries.at(0)));
    });
}

TEST(OldSaves, TheSampleOfVersion3OpensWithItsMatchAndItsClasses) {
    expectAfterUpgrade(read(sample("version-3-match.json")).value(), [](Play& play) {
        const MatchView view = play.match();
        EXPECT_TRUE(view.match.plan ==
                    (MatchPlan{{Seat{"Ana"}, Seat{"Ben"}}, {hangman::Rules::classic()}, 2}));
        EXPECT_EQ(view.match.round, 1);
        EXPECT_EQ(view.match.points(), (std::array{0, 8}));
        EXPECT_EQ(view.handOver, HandOver::TakeOver);
        play.win();
        EXPECT_EQ(play.match().match.points(), (std::array{9, 8}));

        EXPECT_THAT(play.classNames(), ElementsAre("", "4A", "4B"));
        play.send(command::OpenLesson());
        EXPECT_EQ(play.frame().lesson->className, "4B");
        play.send(command::ShowBoard{BoardId::Colours});
        EXPECT_FALSE(play.memo().coaching.guides);
        play.teach("4A");
        EXPECT_EQ(play.teams().teams.at(0).points, 1);
        play.send(command::ShowBoard{BoardId::Colours});
        EXPECT_FALSE(play.memo().coaching.guides);
    });
}

TEST(OldSaves, DemonstrationsWithoutTeamsGoToTheLessonWithTheOneThatWasLeft) {
    Json saved = parse(sample("version-2.json"));
    saved.erase("teamGame");
    saved["digits"]["now"]["mode"] = saved["digits"]["abandoned"]["mode"] = "demonstration";
    saved["inView"] = "digits";
    expectAfterUpgrade(read(saved.dump()).value(), [](Play& play) {
        EXPECT_EQ(play.state.screen, Screen::Lesson);
        play.send(command::Undo());
        EXPECT_TRUE(play.memo().isDemonstration() && play.memo().rowsPlayed() == 1);
        play.send(command::PlayFreely{BoardId::Hangman});
        EXPECT_EQ(play.progress(), (words::ListPosition{2, 5, 1}));
    });
}

TEST(OldSaves, MigratingOneTwiceAddsNothing) {
    for (const char* name : {"version-1.json", "version-2.json", "version-3-match.json"}) {
        EXPECT_TRUE(holdsRecords(sample(name)));
        EXPECT_FALSE(holdsRecords(rewritten(sample(name))));
        MemoryRecords records;
        records.restore(recordsIn(read(sample(name))->state));
        EXPECT_THAT(records.rows, testing::Not(testing::IsEmpty()));
        EXPECT_THAT(restored(records.rows, recordsIn(read(sample(name))->state)), testing::IsEmpty());
    }
}

TEST(OldSaves, ADamagedBoardCostsNoClass) {
    const LoadedState loaded =
        read(replaced(sample("version-3-match.json"), R"("language": "en")", R"("language": "xx")")).value();
    EXPECT_TRUE(loaded.hasDamage);
    Play play = Play::migrated(loaded.state);
    EXPECT_THAT(play.classNames(), ElementsAre("", "4A", "4B"));
    play.teach("4A");
    EXPECT_EQ(play.teams().teams.at(0).points, 1);
}

TEST(SavedGames, ATopicIsFoundByItsFormerName) {
    Play play;
    play.send(command::ChooseLanguage{"ca"});
    const std::string file =
        replaced(toSaveFile(play.state), R"("chosenTopic": "")", R"("chosenTopic": "Oficis")");
    const HangmanBoardView view = std::get<HangmanBoardView>(read(file).value().state.view(nullptr));
    EXPECT_EQ(view.topics.at(view.chosenTopic.value()), "Oficis i eines");
}

TEST(SavedGames, AnEditorsLineEndsAndByteOrderMarkDoNotMatter) {
    const std::string file = sample("version-1.json");
    EXPECT_EQ(rewritten("\xEF\xBB\xBF" + std::regex_replace(file, std::regex("\n"), "\r\n")),
              rewritten(file));
}

TEST(SavedGames, ANewerVersionIsToldFromDamage) {
    EXPECT_EQ(read(R"({"guesswork-games": 5})").error(), SaveFault::Newer);
    for (const char* file : {"", "[]", R"({"guesswork-games": "3"})"}) {
        EXPECT_EQ(read(file).error(), SaveFault::Damaged) << file;
    }
    EXPECT_TRUE(read(R"({"guesswork-games": 1})").value().hasDamage);
    EXPECT_TRUE(read(R"({"guesswork-games": 4})").value().hasDamage);
}

TEST(SavedGames, AMissingCopyOfAListCostsOnlyItsWordOnTheBoard) {
    const auto noCopies = [](const std::string& /*name*/) { return nullptr; };
    for (const char* name : {"version-1.json", "version-2.json"}) {
        const PlayState whole = Play::migrated(read(sample(name)).value().state).state;
        const LoadedState loaded = readSaveFile(sample(name), noCopies).value();
        EXPECT_TRUE(loaded.listMissing && !loaded.hasDamage);
        const Play play = Play::migrated(loaded.state);
        EXPECT_TRUE(play.state.lesson()->hangman().awaitsGuess());
        EXPECT_EQ(play.teams(), whole.lesson()->teams->teams);
        for (const BoardId id : {BoardId::Colours, BoardId::Digits}) {
            EXPECT_EQ(memoGame(*play.state.lesson(), id).roundView(),
                      memoGame(*whole.lesson(), id).roundView());
        }
    }
}

TEST(SavedGames, ADamagedBoardDoesNotTakeTheOthersWithIt) {
    const LoadedState loaded = read(replaced(sample("version-1.json"), "YOBR", "YYBR")).value();
    EXPECT_TRUE(loaded.hasDamage);
    const Play play = Play::migrated(loaded.state);
    EXPECT_THAT(play.state.matches, testing::IsEmpty());
    EXPECT_EQ(memoGame(*play.state.lesson(), BoardId::Digits).guessCount(), 1);
    EXPECT_EQ(tiles(play.state.lesson()->hangman().round->view()), "**A***E*");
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
            SCOPED_TRACE(damaged);
            Play::migrated(loaded->state).restart(); // Each launch expects to find its save whole.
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
