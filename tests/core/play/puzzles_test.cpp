// Notes, hints, endings and puzzles, without the window.
#include "core/formats/progress_lines.h"
#include "core/text/language.h"
#include "tests/support/play.h"

namespace guesswork::test {
namespace {

using namespace command;
using proof::Fact;

MemoBoardView solved(Play& play) {
    return std::get<MemoBoardView>(play.fullView());
}

/// Gives the hint's question its right answer, after going through any supposition.
void answerHint(Play& play) {
    play.send(ShowHint{HintStep::Question});
    for (int scene = 1; !solved(play).awaitsAnswer(); ++scene) {
        ASSERT_TRUE(solved(play).shownScene());
        play.send(ShowHint{HintStep::Question, scene});
    }
    const MemoBoardView view = solved(play);
    const Fact& asked = proof::askedFact(*view.reasoning->hint);
    play.send(AnswerHint{view.replyTo({asked.symbol, asked.place})});
}

const memo::Code& solutionOf(const Play& play) {
    return std::get<PuzzleGame>(play.state.puzzle.board().now).puzzle.solution;
}

TEST(Notebook, ABoxGoesFromCrossToTickToEmptyAndLosesNoOtherNote) {
    Play play;
    play.send(memoCode("YORB", "memo"));
    play.send(WriteNotes{{Fact::at(1, 0)}});
    const proof::Notes before = play.memo().notes;
    play.send(CycleNote{Fact::at(2, 2)});
    EXPECT_TRUE(play.memo().notes.knows(Fact::at(2, 2).denied()));
    play.send(CycleNote{Fact::at(2, 2)});
    EXPECT_TRUE(play.memo().notes.knows(Fact::at(2, 2)));
    play.send(CycleNote{Fact::at(2, 2)});
    EXPECT_EQ(play.memo().notes, before);
    play.send(CycleNote{Fact::at(3, 0)}); // The tick on orange has crossed it out.
    EXPECT_TRUE(play.memo().notes.knows(Fact::at(3, 0)));
    play.send(EraseNotes{{Fact::at(3, 0)}});
    play.restart();
    EXPECT_EQ(play.memo().notes, before);
    EXPECT_FALSE(play.game().attempt.hinted);
}

TEST(Notebook, UndoTakesBackEachChangeAndStillWorksAfterARestart) {
    Play play;
    play.send(memoCode("YORB", "memo"));
    std::vector<proof::Notes> earlier;
    for (const Move& change : std::vector<Move>{CrossOut{4}, WriteNotes{{Fact::at(0, 0), Fact::at(1, 1)}},
                                                CycleNote{Fact::at(0, 0)}, ClearNotes()}) {
        earlier.push_back(play.memo().notes);
        play.send(change);
    }
    for (; !earlier.empty(); earlier.pop_back()) {
        EXPECT_TRUE(play.memo().canUndoNote);
        play.send(UndoNote());
        EXPECT_EQ(play.memo().notes, earlier.back());
    }
    EXPECT_FALSE(play.memo().canUndoNote);
    play.send(CrossOut{4});
    play.restart();
    play.send(UndoNote());
    EXPECT_FALSE(play.memo().isOut(4));
}

TEST(Notebook, AHintFirstObjectsToAWrongNote) {
    Play play;
    play.send(memoCode("YORB", "memo"));
    play.type("YVGO ");
    play.send(CrossOut{0});
    play.send(ShowHint{HintStep::Question});
    EXPECT_FALSE(solved(play).shownScene());
    EXPECT_EQ(solved(play).doubtedNotes(), std::vector{Fact::in(0).denied()});
    play.send(EraseNotes{solved(play).doubtedNotes()});
    EXPECT_TRUE(solved(play).awaitsAnswer());
}

TEST(Notebook, ARightAnswerIsWrittenDownAndAWrongOneWritesNothing) {
    Play play;
    play.send(memoCode("YORB", "memo"));
    play.type("YVGO ");
    play.send(ShowHint{HintStep::Answer});
    const proof::Notes before = play.memo().notes;
    play.send(AnswerHint{solved(play).replyTo({1, 3, 0})});
    EXPECT_EQ(play.memo().coaching.hint.step, HintStep::Question);
    EXPECT_EQ(play.memo().coaching.reply->kind, proof::Reply::Kind::Misread);
    EXPECT_EQ(play.memo().notes, before);
    EXPECT_EQ(play.send(AnswerHint{solved(play).replyTo({0, 0, 0})}).cue, Cue::Hit);
    EXPECT_TRUE(play.memo().isPraising() && play.memo().notes.knows(Fact::at(0, 0)));
    EXPECT_FALSE(solved(play).awaitsAnswer());
    play.send(CrossOut{4}); // The player goes on alone, so the next click must not be taken for an answer.
    EXPECT_EQ(play.memo().coaching.hint.step, HintStep::None);
}

TEST(Notebook, CheckingTheNotesIsHelpAndGoesByTheRowsAlone) {
    for (const char* secret : {"YORB", "YROB"}) { // Both give the row the same marks.
        Play play;
        play.send(memoCode(secret, "memo"));
        play.type("YVGO ");
        play.send(WriteNotes{{Fact::at(0, 0), Fact::at(1, 1), Fact::in(4)}});
        EXPECT_FALSE(play.game().attempt.hinted);
        play.send(ShowHint{HintStep::Notes});
        EXPECT_TRUE(play.game().attempt.hinted);
        EXPECT_EQ(solved(play).reasoning->doubts, (proof::Doubts{{Fact::in(4)}, {Fact::at(1, 1)}}));
    }
}

TEST(Notebook, GivenNotesCannotBeChangedAndOutlastARestart) {
    int number = 1;
    while (proof::coursePuzzle(number).given.empty()) {
        ++number;
    }
    const auto [rules, puzzle, given] = proof::coursePuzzle(number);
    Play play;
    play.send(OpenPuzzle{number});
    play.send(SkipQuestions());
    play.send(WriteNotes{{given.front().denied()}});
    EXPECT_FALSE(play.memo().canUndoNote);
    play.send(ClearNotes());
    play.restart();
    EXPECT_EQ(play.memo().notes, proof::Notes(rules, given));
    play.guess(puzzle.solution);
    EXPECT_EQ(play.state.progress.starsOfPuzzle(number), 3);
}

TEST(MemoGame, TheSameRowAgainIsPlayedOnlyAfterAsking) {
    Play play;
    play.send(memoCode("YORB", "memo"));
    play.type("GVYO GVYO ");
    EXPECT_EQ(play.memo().inputError, InputError::RowPlayedBefore);
    EXPECT_EQ(play.memo().rowsPlayed(), 1);
    play.type(" ");
    EXPECT_EQ(play.memo().rowsPlayed(), 2);
}

TEST(MemoGame, OnlyTheFirstTwoRowsOfTheFirstGameAreGuided) {
    Play play;
    play.send(memoCode("YORB", "memo"));
    play.type("GVYO ");
    play.restart();
    EXPECT_TRUE(play.memo().coaching.guides);
    play.type("VGYO ");
    EXPECT_FALSE(play.memo().coaching.guides);
    play.send(NewGame());
    EXPECT_FALSE(play.memo().coaching.guides);
}

TEST(FirstStart, IsAClassicGameWithAShortWordAndItsClue) {
    for (const std::string& language : text::languageCodes()) {
        PlayState state;
        Environment environment(std::nullopt);
        state.apply(Start{language}, environment);
        const hangman::View view = state.freePlay.hangman().round->view();
        EXPECT_EQ(view.rules, hangman::Rules::classic());
        EXPECT_LE(view.tiles.size(), 4);
        EXPECT_FALSE(view.clue.empty());
    }
}

TEST(Ending, StarsAreForWinningWithoutHelpAndWithFewMisses) {
    const auto starsAfter = [](std::string_view keys, bool hinted) {
        Play play;
        play.send(wordCode("banana"));
        play.send(hinted ? Move(ShowHint()) : TakeBack());
        play.type(keys);
        return play.hangman().frame.ending.stars;
    };
    EXPECT_EQ(starsAfter("xyban", false), 3);
    EXPECT_EQ(starsAfter("xyzban", false), 2);
    EXPECT_EQ(starsAfter("xyzban", true), 1);
    EXPECT_EQ(starsAfter("xyzqjk", false), 0);
    EXPECT_EQ(starsAfter("xy", false), std::nullopt);
}

TEST(Ending, ALostGridHasNoReviewUntilItsSecretIsRevealed) {
    Play play;
    play.send(memoCode("7052"));
    for (int row = 0; row < 10; ++row) {
        play.type("7053");
    }
    EXPECT_FALSE(solved(play).review);
    play.send(RevealSecret());
    EXPECT_EQ(solved(play).review->rows.size(), 10);
}

TEST(Ending, WalkingOutEndsTheStreakAndUndoBringsItBack) {
    Play play;
    for (int game = 0; game < 2; ++game) {
        play.win();
        play.send(NewGame());
    }
    play.type(play.secretWord().substr(0, 1));
    play.send(NewGame());
    EXPECT_EQ(play.game().streak.wins, 0);
    play.send(Undo());
    play.restart();
    play.win();
    EXPECT_EQ(play.hangman().frame.ending.winsInARow, 3);
}

TEST(Ending, ASecondTryHasAnotherSecretThatFitsAndDoesNotCount) {
    Play play;
    play.send(memoCode("7052"));
    play.type("1234567870127052");
    const std::vector<memo::Row> rows = play.memo().round.rows;
    const std::string log = play.log;
    play.send(TryAgain{2});
    EXPECT_EQ(play.memo().round.rows, std::vector(rows.begin(), rows.begin() + 2));
    const memo::Code secret = play.secretCode();
    EXPECT_NE(secret, rows.back().guess);
    play.guess(secret);
    EXPECT_TRUE(play.game().isOver());
    EXPECT_EQ(play.log, log);
}

TEST(Ending, HangmanCanBeTriedAgainFromAnyLetter) {
    Play play;
    play.send(wordCode("rabbit"));
    play.type("qrabit");
    EXPECT_EQ(play.hangman().letters.size(), 6);
    play.send(TryAgain{1});
    EXPECT_EQ(tiles(*play.hangman().round), "******");
    EXPECT_EQ(play.hangman().round->misses, U"Q");
    EXPECT_NE(play.secretWord(), "rabbit");
}

TEST(Puzzles, TheHintsAloneSolveTheWholeCourseAndEachChapterEndsOnTheTrail) {
    Play play;
    for (int number = 0; number < proof::courseLength; ++number) {
        if (number % proof::puzzlesPerChapter == 0) {
            play.send(OpenPuzzle{number});
        }
        play.send(SkipQuestions());
        EXPECT_EQ(play.memo().coaching.hint.step, HintStep::None);
        for (int hints = 0; hints < 10 && !play.memo().notes.isSolved(); ++hints) {
            answerHint(play);
        }
        play.guess(play.memo().notes.solution().value());
        EXPECT_EQ(play.state.progress.starsOfPuzzle(number), 2) << number;
        play.send(NewGame());
        EXPECT_EQ(play.state.screen == Screen::Overview, number % 8 == 7) << number;
    }
    EXPECT_EQ(play.state.screen, Screen::Overview);
    EXPECT_EQ(play.state.progress.nextPuzzle(), std::nullopt);
    EXPECT_EQ(readProgress(play.progressFile), play.state.progress);
    EXPECT_EQ(play.log, "");
}

TEST(Puzzles, AWrongAnswerShowsTheRowThatItContradictsAndTheBestResultStays) {
    constexpr int last = proof::courseLength - 1; // Nothing is locked.
    const solver::Puzzle puzzle = proof::coursePuzzle(last).puzzle;
    Play play;
    play.send(OpenPuzzle{last});
    play.guess(puzzle.rows[0].guess);
    play.send(Check());
    EXPECT_EQ(play.memo().contradictedRow, 0);
    EXPECT_EQ(play.memo().puzzle->wrongAnswers, 1);
    EXPECT_FALSE(play.memo().round.secret);
    play.guess(puzzle.solution);
    EXPECT_EQ(play.state.progress.starsOfPuzzle(last), 2);
    for (const bool hinted : {false, true}) {
        play.send(OpenPuzzle{last});
        play.send(ShowHint{hinted ? HintStep::Question : HintStep::None});
        play.guess(puzzle.solution);
        EXPECT_EQ(play.state.progress.starsOfPuzzle(last), 3);
    }
}

TEST(Puzzles, AnEndlessPuzzleKeepsItsNotesThroughTheOverviewAndARestart) {
    const OpenPuzzle open{EndlessPuzzle()};
    Play play;
    play.send(open);
    play.send(CrossOut{1});
    const MemoBoardView before = play.memo();
    play.send(ShowOverview());
    play.restart();
    EXPECT_EQ(play.state.screen, Screen::Overview);
    play.send(open);
    EXPECT_TRUE(play.memo() == before);
}

TEST(Puzzles, APuzzleThatWasBegunWaitsWhileOthersArePlayed) {
    const std::array<PuzzleChoice, 3> choices{proof::puzzlesPerChapter, EndlessPuzzle(), 1};
    Play play;
    std::vector<MemoBoardView> left;
    for (const PuzzleChoice& choice : choices) {
        play.send(OpenPuzzle{choice});
        play.send(SkipQuestions());
        play.send(CrossOut{1});
        left.push_back(play.memo());
    }
    play.restart();
    for (std::size_t index = 0; index < choices.size(); ++index) {
        play.send(OpenPuzzle{choices.at(index)});
        EXPECT_TRUE(play.memo() == left[index]) << index;
    }
}

TEST(Puzzles, EndlessPuzzlesFollowThePlayerAndAreCounted) {
    enum class Way { Clean, OneSlip, WithHint };
    using enum Way;
    Play play;
    play.send(OpenPuzzle{EndlessPuzzle()});
    std::vector<int> levels;
    for (const Way way : {WithHint, Clean, Clean, OneSlip, Clean, WithHint}) {
        if (way == OneSlip) {
            play.guess(play.memo().round.rows.front().guess);
        } else if (way == WithHint) {
            answerHint(play);
        }
        play.guess(solutionOf(play));
        play.send(Review{0});
        play.send(NewGame());
        levels.push_back(play.memo().puzzle->level.value());
    }
    EXPECT_EQ(levels, (std::vector{1, 2, 3, 3, 4, 3}));
    EXPECT_EQ(play.state.progress.endlessSolved(), 6);
    EXPECT_EQ(readProgress(play.progressFile), play.state.progress);
}

TEST(Cues, FollowWhatTheBoardShows) {
    Play play;
    const auto cueOf = [&play](const Command& command) { return play.send(command).cue; };
    play.send(wordCode("ox"));
    EXPECT_EQ(cueOf(GuessLetter{"o"}), Cue::Hit);
    EXPECT_EQ(cueOf(GuessLetter{"o"}), std::nullopt);
    EXPECT_EQ(cueOf(GuessLetter{"z"}), Cue::Miss);
    EXPECT_EQ(cueOf(GuessLetter{"x"}), Cue::Win);
    play.send(memoCode("7052"));
    play.type("705");
    EXPECT_EQ(cueOf(memo::DraftEdit{memo::DraftEdit::Kind::Add, 3}), Cue::Row);
}

} // namespace
} // namespace guesswork::test
