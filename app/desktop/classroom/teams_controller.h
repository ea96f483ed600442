#pragma once

#include "app/desktop/game_controller.h"
#include "core/formats/saves/save_file.h"

#include <QTimer>

namespace guesswork::ui {
class MainWindow;
}

namespace guesswork::desktop {

/// A team game, which runs across all three boards until it is ended.
class TeamsController : public QObject {
    Q_OBJECT
public:
    TeamsController(ui::MainWindow& window, const GameControllers& games);

    [[nodiscard]] bool isOn() const { return teams_.has_value(); }
    [[nodiscard]] GameController& inView() const;
    void askForTeams();
    void showSummary();

    [[nodiscard]] std::optional<saving::TeamGame> game() const;
    /// With the timer paused, since nobody knows how long ago that was.
    void resume(const saving::TeamGame& game);

Q_SIGNALS:
    /// By itself, not by a move on a board.
    void changed();

private:
    void watch(BoardId game);
    void start(Teams teams);
    void resetClock();
    void startTurn();
    void tick();
    void show();

    ui::MainWindow& window_;
    GameControllers games_;
    std::optional<Teams> teams_;
    /// For each board, what the guesses of its present round earned, so that they can be taken back.
    std::array<std::vector<Credit>, 3> credits_;
    QTimer clock_;
    int secondsLeft_ = 0;
    int turnsMissed_ = 0; ///< In a row.
    bool paused_ = false;
};

} // namespace guesswork::desktop
