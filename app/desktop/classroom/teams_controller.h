#pragma once

#include "app/desktop/play/play_controller.h"

#include <QTimer>

namespace guesswork::desktop {

/// Shows the teams above the board, opens their dialogs, and tells the play state when a second has passed.
class TeamsController : public QObject {
public:
    TeamsController(ui::MainWindow& window, PlayController& play);

    void askForTeams();
    void showSummary();

private:
    void askForWord();
    void show();

    ui::MainWindow& window_;
    PlayController& play_;
    QTimer clock_;
    int turn_ = 0;
};

} // namespace guesswork::desktop
