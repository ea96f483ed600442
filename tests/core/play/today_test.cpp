#include "core/formats/progress_lines.h"
#include "core/play/daily.h"
#include "tests/support/play.h"

#include <set>

namespace guesswork::test {
namespace {

using namespace command;
using namespace std::chrono;

constexpr Day newYear{2027y / January / 1};

void setDate(Play& play, Day day) {
    play.environment.today = [day] { return day; };
    play.send(ShowBoard{BoardId::Puzzles});
}

void winDaily(Play& play, BoardId board) {
    play.send(PlayDaily{board});
    if (board == BoardId::Hangman) {
        play.win();
    } else {
        play.guess(play.secretCode());
    }
}

TEST(Daily, IsTheSameEverywhereAndDoesNotRepeatSoon) {
    const auto codeOf = [](Day day, BoardId board) {
        const auto game = std::get<MemoChallenge>(gameOfTheDay(day, board, "en"));
        return memo::toText(game.secret, game.rules);
    };
    EXPECT_EQ(codeOf(newYear, BoardId::Colours), "YBVO");
    EXPECT_EQ(codeOf(newYear, BoardId::Digits), "8310");
    std::set<std::string> codes;
    for (Day day = newYear; day < newYear + days(360); ++day) {
        EXPECT_TRUE(codes.insert(codeOf(day, BoardId::Colours)).second);
    }
    for (const Seed seed : {1, 2}) {
        Play play(seed);
        setDate(play, newYear);
        play.send(PlayDaily{BoardId::Hangman});
        EXPECT_EQ(play.game().challenge(), gameOfTheDay(newYear, BoardId::Hangman, "en"));
    }
}

TEST(Daily, AChangeOfTheClockLosesNothing) {
    Play play;
    for (int day = 0; day < 3; ++day) {
        setDate(play, newYear + days(day));
        EXPECT_EQ(play.state.progress.daysInARow(play.state.date), day);
        winDaily(play, gameBoards.at(day));
    }
    for (const int shift : {-400, 400, 1, 2}) {
        setDate(play, newYear + days(shift));
    }
    const Progress progress = readProgress(play.progressFile);
    EXPECT_EQ(progress.starsOfDaily(newYear + days(2), BoardId::Digits), 3);
    EXPECT_EQ(progress.daysInARow(newYear + days(1)), 3);
    EXPECT_EQ(progress.daysInARow(newYear + days(3)), 3);
    EXPECT_EQ(progress.daysInARow(newYear + days(4)), 0);
}

TEST(Daily, AGameBegunBeforeMidnightCountsForItsOwnDay) {
    Play play;
    setDate(play, newYear);
    play.send(PlayDaily{BoardId::Hangman});
    play.type("q");
    play.send(PlayDaily{BoardId::Hangman});
    EXPECT_EQ(play.game().guessCount(), 1);
    play.restart();
    setDate(play, newYear + days(1));
    play.win();
    EXPECT_EQ(play.state.progress.starsOfDaily(newYear, BoardId::Hangman), 3);
    EXPECT_EQ(play.state.progress.starsOfDaily(newYear + days(1), BoardId::Hangman), std::nullopt);
}

TEST(Daily, LeavesTheFreeGameOnItsBoardAndOutOfTheStatistics) {
    Play play;
    play.send(memoCode("YORB", "mastermind"));
    play.type("GGVV YYOO ");
    const MemoBoardView before = play.memo();
    play.send(PlayDaily{BoardId::Colours});
    play.type("YORB ");
    play.restart();
    play.send(ShowBoard{BoardId::Colours});
    EXPECT_TRUE(play.memo() == before);
    EXPECT_EQ(play.log, "");
}

TEST(Daily, BearsItsDateAndCannotBeRestarted) {
    Play play;
    setDate(play, newYear);
    play.send(PlayDaily{BoardId::Colours});
    EXPECT_EQ(play.frame().daily->day, newYear);
    play.type("GRYO ");
    for (const Command& again :
         std::vector<Command>{NewGame(), GiveUp(), TakeBack(), Undo(), PlayDaily{BoardId::Colours}}) {
        play.send(again);
        EXPECT_TRUE(play.memo().isGuessing() && play.memo().rowsPlayed() == 1);
    }
    play.type("YBVO ");
    play.send(TryAgain{0});
    play.send(ShowOverview());
    play.send(PlayDaily{BoardId::Colours});
    EXPECT_EQ(play.game().outcome(), Outcome::Won);
    EXPECT_EQ(play.log, "");
    EXPECT_EQ(play.progressFile, toProgressLine(FinishedDaily{newYear, BoardId::Colours, 3}));
}

TEST(Daily, LeadsOnToTheNextGameAndThenToTheOverview) {
    Play play;
    winDaily(play, BoardId::Colours);
    EXPECT_EQ(play.frame().daily->next, BoardId::Hangman);
    play.send(NewGame());
    play.win();
    play.send(NewGame());
    play.guess(play.secretCode());
    EXPECT_EQ(play.frame().daily->next, std::nullopt);
    play.send(NewGame());
    EXPECT_EQ(play.state.screen, Screen::Overview);
}

TEST(Daily, OneThatAnotherWindowHasFinishedCannotBePlayedAgain) {
    Play first;
    winDaily(first, BoardId::Digits);
    Play second = first.secondWindow();
    second.state.progress = readProgress(first.progressFile);
    second.send(ShowOverview());
    second.send(PlayDaily{BoardId::Digits});
    EXPECT_EQ(std::get<OverviewView>(second.view()).finishedElsewhere, std::vector{BoardId::Digits});
}

TEST(Daily, OneThatIsHalfPlayedHereStopsOnceAnotherWindowHasFinishedIt) {
    Play first;
    Play second = first.secondWindow();
    second.send(PlayDaily{BoardId::Digits});
    winDaily(first, BoardId::Digits);
    second.state.progress = readProgress(first.progressFile);
    second.send(ShowHint());
    EXPECT_FALSE(second.state.today.game().attempt.hinted);
    EXPECT_EQ(std::get<OverviewView>(second.view()).finishedElsewhere, std::vector{BoardId::Digits});
}

} // namespace
} // namespace guesswork::test
