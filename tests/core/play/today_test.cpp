#include "core/formats/progress_lines.h"
#include "core/play/daily.h"
#include "core/text/language.h"
#include "core/words/built_in.h"
#include "tests/support/play.h"
#include "tests/support/test_files.h"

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

const Calendar& calendarOf(const Play& play) {
    return play.state.progress.calendar();
}

void passMidnight(Play& play) {
    play.environment.today = [day = play.state.date + days(1)] { return day; };
    play.send(NoteDate());
}

void winDaily(Play& play, BoardId board, std::optional<Day> day = {}) {
    play.send(PlayDaily{board, day});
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
    EXPECT_EQ(codeOf(newYear, BoardId::Colours), "RYVR");
    EXPECT_EQ(codeOf(newYear, BoardId::Digits), "3018");
    EXPECT_EQ(std::get<WordChallenge>(gameOfTheDay(newYear, BoardId::Hangman, "en")).word, "DONKEY");
    std::set<std::string> codes;
    for (Day day = newYear; day < newYear + weeks(100); day += weeks(1)) {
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
        EXPECT_EQ(calendarOf(play).daysInARow(play.state.date), day);
        winDaily(play, gameBoards.at(day));
    }
    for (const int shift : {-400, 400, 1, 2}) {
        setDate(play, newYear + days(shift));
    }
    const Calendar calendar = readProgress(play.progressFile).calendar();
    EXPECT_EQ(calendar.resultOf(newYear + days(2), BoardId::Digits)->stars, 3);
    EXPECT_EQ(calendar.daysInARow(newYear + days(1)), 3);
    EXPECT_EQ(calendar.daysInARow(newYear + days(3)), 3);
    EXPECT_EQ(calendar.daysInARow(newYear + days(4)), 0);
}

TEST(Daily, AGameBegunBeforeMidnightCountsForItsOwnDay) {
    Play play;
    setDate(play, newYear);
    play.send(PlayDaily{BoardId::Hangman});
    play.type("q");
    play.send(PlayDaily{BoardId::Hangman});
    EXPECT_EQ(play.game().guessCount(), 1);
    passMidnight(play);
    play.restart();
    EXPECT_EQ(play.frame().daily->day, newYear);
    play.win();
    EXPECT_EQ(calendarOf(play).resultOf(newYear, BoardId::Hangman)->stars, 3);
    EXPECT_TRUE(calendarOf(play).isInStreak(newYear));
    EXPECT_EQ(calendarOf(play).gamesFinished(newYear + days(1)), 0);
    play.send(NewGame());
    EXPECT_EQ(play.frame().daily->day, newYear + days(1));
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
    play.guess(play.secretCode());
    play.send(TryAgain{0});
    play.send(ShowOverview());
    play.send(PlayDaily{BoardId::Colours});
    EXPECT_EQ(play.game().outcome(), Outcome::Won);
    EXPECT_EQ(play.log, "");
    EXPECT_EQ(play.progressFile, toProgressLine(FinishedDaily{newYear, BoardId::Colours, 3, 2}));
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
    EXPECT_THAT(std::get<OverviewView>(second.view()).finishedHere, testing::IsEmpty());
}

TEST(Daily, OneThatIsHalfPlayedHereStopsOnceAnotherWindowHasFinishedIt) {
    Play first;
    Play second = first.secondWindow();
    second.send(PlayDaily{BoardId::Digits});
    winDaily(first, BoardId::Digits);
    second.state.progress = readProgress(first.progressFile);
    second.send(ShowHint());
    EXPECT_FALSE(second.state.today.game().attempt.hinted);
    EXPECT_THAT(std::get<OverviewView>(second.view()).finishedHere, testing::IsEmpty());
}

TEST(Daily, GetsHarderFromMondayToSunday) {
    constexpr Day monday{2027y / January / 4};
    for (const BoardId board : {BoardId::Colours, BoardId::Digits}) {
        std::pair<memo::Marking, std::size_t> before{};
        for (Day day = monday; day < monday + weeks(1); ++day) {
            const memo::Rules rules = std::get<MemoChallenge>(gameOfTheDay(day, board, "en")).rules;
            EXPECT_EQ(memo::faultOf(rules), std::nullopt);
            const std::pair hardness(rules.marking, memo::allCodes(rules).size());
            EXPECT_LT(std::exchange(before, hardness), hardness) << toIsoDate(day);
        }
    }
    for (const std::string& language : text::languageCodes()) {
        int misses = hangman::missesRange.most;
        for (Day day = monday; day < monday + weeks(1); ++day) {
            const auto game = std::get<WordChallenge>(gameOfTheDay(day, BoardId::Hangman, language));
            EXPECT_LE(game.rules.misses, std::exchange(misses, game.rules.misses));
            EXPECT_EQ(words::findWord(*words::builtInWords(language), game.word)->isEasy, day == monday);
        }
        EXPECT_EQ(misses, 5);
    }
}

TEST(Daily, MidnightTurnsOverTheOverviewAndAGameThatWasNotBegun) {
    Play play;
    setDate(play, newYear);
    passMidnight(play);
    EXPECT_EQ(std::get<OverviewView>(play.view()).today, newYear + days(1));
    play.send(PlayDaily{BoardId::Digits});
    passMidnight(play);
    EXPECT_EQ(play.frame().daily->day, newYear + days(2));
    play.type("1");
    passMidnight(play);
    EXPECT_EQ(play.frame().daily->day, newYear + days(2));
}

TEST(Daily, APastDayLeadsThroughItsOwnGamesAndAddsNothingToTheStreak) {
    Play play;
    setDate(play, newYear);
    winDaily(play, BoardId::Digits);
    const Day yesterday = newYear - days(1);
    play.send(PlayDaily{BoardId::Hangman, yesterday});
    play.restart();
    play.win();
    play.send(NewGame());
    EXPECT_EQ(play.game().challenge(), gameOfTheDay(yesterday, BoardId::Colours, "en"));
    play.guess(play.secretCode());
    const Calendar calendar = readProgress(play.progressFile).calendar();
    EXPECT_EQ(calendar.gamesFinished(yesterday), 2);
    EXPECT_EQ(calendar.daysInARow(newYear), 1);
    EXPECT_EQ(calendar.mostDaysInARow(), 1);
}

TEST(Daily, ADayToComeCannotBeOpened) {
    Play play;
    setDate(play, newYear);
    play.send(PlayDaily{BoardId::Colours, newYear + days(1)});
    EXPECT_EQ(play.state.screen, Screen::Overview);
}

TEST(Daily, AnOldGameUnderWayCannotBeRestartedByOpeningOthers) {
    Play play;
    setDate(play, newYear);
    const DailyGame old{newYear - days(30), BoardId::Hangman};
    play.send(PlayDaily{old.second, old.first});
    play.type("q");
    winDaily(play, BoardId::Colours, newYear - days(60));
    winDaily(play, BoardId::Colours);
    play.send(ShowOverview());
    EXPECT_THAT(std::get<OverviewView>(play.view()).underWay, testing::ElementsAre(old));
}

TEST(Daily, TheSampleOfVersion3HasTriesAndDaysPlayedLate) {
    const std::string file = sample("progress-3-days.jsonl");
    const Calendar calendar = readProgress(file).calendar();
    const Day first{2026y / December / 20};
    EXPECT_EQ(calendar.resultOf(first, BoardId::Hangman), (FinishedDaily{first, BoardId::Hangman, 2}));
    EXPECT_EQ(calendar.resultOf(first + days(2), BoardId::Digits)->tries, 7);
    EXPECT_TRUE(calendar.resultOf(first + days(3), BoardId::Digits)->isLate);
    EXPECT_EQ(calendar.daysInARow(first + days(4)), 1);
    EXPECT_EQ(calendar.mostDaysInARow(), 3);
    const std::string damaged = R"({"guesswork-progress":3,"day":"2026-12-25","board":"digits","stars":1})";
    EXPECT_EQ(readProgress(damaged + '\n' + file).calendar(), calendar);
}

} // namespace
} // namespace guesswork::test
