#pragma once

#include "core/play/activities/assignment.h"
#include "core/play/activities/classes.h"
#include "core/play/activities/free_play.h"
#include "core/play/activities/match_play.h"
#include "core/play/activities/puzzle_play.h"
#include "core/play/activities/today.h"

namespace guesswork {

/// What has changed in the records that all windows share.
struct RecordNews {
    std::map<ClassId, LessonPointer> lessons;     ///< Null for a class that has been removed.
    std::optional<std::vector<ListPlace>> places; ///< The player's own.
    std::optional<homework::Work> work;           ///< At the homework that is open.

    [[nodiscard]] bool isEmpty() const { return lessons.empty() && !places && !work; }
};

/// All that is being played in one window, as one value: the activities, and which of them is in view.
class PlayState {
public:
    static constexpr std::size_t mostWaitingMatches = 10;

    // Empty, or as a save left them, until the Start command has filled them in.
    FreePlay freePlay;
    Today today;
    PuzzlePlay puzzle;
    std::vector<MatchPlay> matches; ///< The latest first. The others wait, each for the boards that it is on.
    Classes classes;
    std::optional<Assignment> assignment;

    Screen screen = Screen::Free;
    Screen puzzlesTab = Screen::Overview; ///< What the Puzzles tab returns to.
    Progress progress;                    ///< All windows share it, so it has a file of its own.
    Day date;                             ///< As of the last command.

    /// A command either changes the screen, or goes to the activity in view and to no other.
    Effects apply(const Command& command, Environment& environment);
    void take(const RecordNews& news);

    /// Null on the pages that have no board.
    [[nodiscard]] const Activity* activity() const;
    /// Null unless a lesson is in view.
    [[nodiscard]] const Lesson* lesson() const {
        return screen == Screen::Lesson ? classes.lesson() : nullptr;
    }
    /// The boards that a list or a game code is played on: those of the lesson in view, or else the player's.
    [[nodiscard]] const ThreeBoards& openBoards() const;
    /// `answer` is the solver's answer to the activity's query, or null while there is none.
    [[nodiscard]] PageView view(const SolverAnswer* answer) const;
    /// Among those of this window alone, so neither in a lesson nor in homework.
    [[nodiscard]] bool hasGameInProgress() const;

private:
    void start(const command::Start& flags, Context& context);
    void navigate(const command::Navigation& way, Context& context);
    void showBoard(BoardId board, Context& context);
    void playTwo(const command::PlayTwo& wanted, Context& context);
    void openLesson(Context& context);
    void openHomework(const command::OpenHomework& wanted);
    void settleScreen(Context& context);
    void sendToActivity(const Command& command, Context& context);
    void updateList(const words::OwnList& list, Context& context);
};

} // namespace guesswork
