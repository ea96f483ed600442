#pragma once

#include "app/desktop/play/background_job.h"
#include "app/desktop/play/dictionaries.h"
#include "app/storage/game_store.h"
#include "core/play/activities/assignment.h"

namespace guesswork::ui {
class MainWindow;
}

namespace guesswork::desktop {

/// Connects the play state to the window and the disk: commands go in, and views and saves come out.
class PlayController : public QObject {
    Q_OBJECT
public:
    PlayController(ui::MainWindow& window, GameStore& store, std::optional<Seed> seed);

    /// It asks first if the command would give up a round of a match, or the match.
    void apply(const Command& command);

    /// Until the homework is left, the window shows its board and sends its commands there.
    void startHomework(const homework::Homework& homework, const homework::Work& work);
    void leaveHomework();
    [[nodiscard]] const std::optional<homework::Assignment>& assignment() const { return assignment_; }

    [[nodiscard]] const PlayState& state() const { return state_; }
    [[nodiscard]] TeacherView teacherView();
    /// None unless the board in view awaits a guess.
    [[nodiscard]] std::optional<SolverQuery> hintQuery();

Q_SIGNALS:
    /// After each command, once the pages have their views.
    void changed();
    void cued(Cue cue);
    void receiptWanted();

private:
    void takeFromWindow(const Command& command);
    void showBoardInView();
    void carryOut(const Command& command);
    void showView(BoardId id);

    ui::MainWindow& window_;
    GameStore& store_;
    SpellCheckers spelling_;
    Environment environment_;
    PlayState state_;
    std::optional<homework::Assignment> assignment_;
    std::map<BoardId, BackgroundQuery<SolverQuery, SolverAnswer>> solvers_;
};

} // namespace guesswork::desktop
