#pragma once

#include "app/desktop/play/play_controller.h"

#include <QTimer>

namespace guesswork::desktop {

/// Opens the teams' dialogs, and tells the lesson when a second has passed.
class TeamsController : public QObject {
public:
    TeamsController(ui::MainWindow& window, PlayController& play);

private:
    [[nodiscard]] std::optional<TeamsView> teamsInView() const;
    void askForTeams();
    void showSummary();
    void askForWord();
    void runClock();

    ui::MainWindow& window_;
    PlayController& play_;
    QTimer clock_;
    int turn_ = 0;
};

} // namespace guesswork::desktop
