#include "app/desktop/classroom/teams_controller.h"

#include "ui/board/game_page.h"
#include "ui/classroom/team_board.h"
#include "ui/classroom/team_dialogs.h"
#include "ui/window/main_window.h"

#include <QApplication>

namespace guesswork::desktop {

TeamsController::TeamsController(ui::MainWindow& window, PlayController& play)
    : window_(window), play_(play) {
    clock_.setObjectName("turnClock");
    clock_.setParent(&window.teamBoard());
    clock_.setInterval(std::chrono::seconds(1));
    connect(&clock_, &QTimer::timeout, this, [this] {
        // The timer waits while a dialog or a menu blocks the board.
        if (QApplication::activeModalWidget() == nullptr && QApplication::activePopupWidget() == nullptr) {
            play_.apply(command::SecondPassed());
        }
    });
    connect(&play, &PlayController::changed, this, &TeamsController::show);
    connect(&window, &ui::MainWindow::displayChanged, this, &TeamsController::show);
    connect(&window.teamBoard(), &ui::TeamBoard::summaryWanted, this, &TeamsController::showSummary);
    connect(&window.teamBoard(), &ui::TeamBoard::wordWanted, this, &TeamsController::askForWord);
    connect(&window.teamBoard(), &ui::TeamBoard::commanded, &play, &PlayController::apply);
}

void TeamsController::askForTeams() {
    auto* dialog = new ui::TeamsDialog(play_.state().teams.value_or(TeamGame()).teams, &window_);
    connect(dialog, &QDialog::accepted, this, [this, dialog] { play_.apply(dialog->choice()); });
    dialog->open();
}

void TeamsController::askForWord() {
    const PlayState& state = play_.state();
    auto* dialog =
        new ui::WholeWordDialog(ui::TeamText::name(state.teams->teams, state.teams->teams.turn),
                                std::get<HangmanBoardView>(state.view(BoardId::Hangman, nullptr)), &window_);
    connect(dialog, &QDialog::accepted, this, [this, dialog] { play_.apply(dialog->guess()); });
    dialog->open();
}

void TeamsController::showSummary() {
    auto* dialog = new ui::SummaryDialog(play_.state().teams->teams, &window_);
    connect(dialog, &QDialog::accepted, this, [this] { play_.apply(command::EndTeams()); });
    connect(dialog, &ui::SummaryDialog::rematchWanted, this,
            [this] { play_.apply(command::ResetTeamScores()); });
    dialog->open();
}

void TeamsController::show() {
    const auto view = play_.assignment() ? std::nullopt : play_.state().teamsView();
    if (!view || !view->timerRuns()) {
        clock_.stop();
    } else if (std::exchange(turn_, view->teams.turn) != view->teams.turn || !clock_.isActive()) {
        clock_.start(); // Anew for each turn, so that its first second is a whole one.
    }
    if (view) {
        window_.teamBoard().showTeams(*view);
    }
    window_.showTeamBoard(view.has_value());
    window_.page().setTeams(play_.state().teams.has_value(),
                            view && view->awaitsGuess ? ui::TeamText::name(view->teams, view->teams.turn)
                                                      : QString());
}

} // namespace guesswork::desktop
