#pragma once

#include "app/desktop/play/background_job.h"
#include "app/desktop/play/dictionaries.h"
#include "app/desktop/play/wall_clock.h"
#include "app/storage/game_store.h"
#include "ui/window/main_window.h"

namespace guesswork::desktop {

/// Connects the play state to the window and the disk: commands go in, and views and saves come out.
class PlayController : public QObject {
    Q_OBJECT
public:
    PlayController(ui::MainWindow& window, GameStore& store, std::optional<Seed> seed);

    void apply(const Command& command);
    /// Lists and game codes need a board that takes them: the class's on the Classroom page and in a lesson,
    /// and elsewhere the player's own.
    void applyOnOpenBoards(const Command& command);
    /// For boards that have not chosen their own.
    void setUsualLanguage(const std::string& language) { environment_.language = language; }
    [[nodiscard]] const std::string& usualLanguage() const { return environment_.language; }

    [[nodiscard]] const PlayState& state() const { return state_; }
    /// None unless the activity in view allows the teacher's window.
    [[nodiscard]] std::optional<TeacherView> teacherView();
    /// None unless the board in view awaits a guess, and has hints.
    [[nodiscard]] std::optional<SolverQuery> hintQuery();

Q_SIGNALS:
    /// After each change, once the page has its view.
    void changed();
    void cued(Cue cue);

private:
    void showView();
    void takeNews(const RecordNews& news);
    [[nodiscard]] bool showsDate() const;
    void awaitMidnight();
    void turnTheDay();

    ui::MainWindow& window_;
    GameStore& store_;
    SpellCheckers spelling_;
    Environment environment_;
    PlayState state_;
    std::map<ui::MainWindow::PageKey, BackgroundQuery<SolverQuery, SolverAnswer>> solvers_;
    WallClock midnight_;
};

} // namespace guesswork::desktop
