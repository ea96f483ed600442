#include "app/desktop/classroom/teams_controller.h"

#include "ui/board/team_text.h"
#include "ui/classroom/team_dialogs.h"

#include <QApplication>

namespace guesswork::desktop {

TeamsController::TeamsController(ui::MainWindow& window, PlayController& play)
    : window_(window), play_(play) {
    clock_.setObjectName("turnClock");
    clock_.setParent(&window);
    clock_.setInterval(std::chrono::seconds(1));
    connect(&clock_, &QTimer::timeout, this, [this] {
        // The timer waits while a dialog or a menu blocks the board.
        if (QApplication::activeModalWidget() == nullptr && QApplication::activePopupWidget() == nullptr) {
            play_.apply(command::SecondPassed());
        }
    });
    connect(&play, &PlayController::changed, this, &TeamsController::runClock);
    connect(&window, &ui::MainWindow::wholeWordWanted, this, &TeamsController::askForWord);
    window.commands().on(ui::Action::Teams, this, [this] { askForTeams(); });
    window.commands().on(ui::Action::FinalScores, this, [this] { showSummary(); });
}

std::optional<TeamsView> TeamsController::teamsInView() const {
    const Lesson* lesson = play_.state().lesson();
    return lesson != nullptr ? lesson->teamsView() : std::nullopt;
}

void TeamsController::askForTeams() {
    Classes classes = play_.state().classes;
    const bool withoutClass =
        play_.state().screen == Screen::Free; // No class is in view to say whose they are.
    if (withoutClass) {
        classes.chosen.clear();
    }
    const Lesson* lesson = classes.lesson();
    auto* dialog =
        new ui::TeamsDialog(lesson != nullptr && lesson->teams ? lesson->teams->teams : Teams(), &window_);
    connect(dialog, &QDialog::accepted, this, [this, dialog, withoutClass] {
        play_.apply(command::OpenLesson{withoutClass});
        play_.apply(dialog->choice());
    });
    dialog->open();
}

void TeamsController::askForWord() {
    const Teams teams = teamsInView().value().teams;
    auto* dialog = new ui::WholeWordDialog(ui::TeamText::name(teams, teams.turn),
                                           std::get<HangmanBoardView>(window_.view()), &window_);
    connect(dialog, &QDialog::accepted, this, [this, dialog] { play_.apply(dialog->guess()); });
    dialog->open();
}

void TeamsController::showSummary() {
    auto* dialog = new ui::SummaryDialog(teamsInView().value().teams, &window_);
    connect(dialog, &QDialog::accepted, this, [this] { play_.apply(command::EndTeams()); });
    connect(dialog, &ui::SummaryDialog::rematchWanted, this,
            [this] { play_.apply(command::ResetTeamScores()); });
    dialog->open();
}

void TeamsController::runClock() {
    const auto view = teamsInView();
    if (!view || !view->timerRuns()) {
        clock_.stop();
    } else if (turn_ != view->teams.turn || !clock_.isActive()) {
        turn_ = view->teams.turn;
        clock_.start(); // Anew for each turn, so that its first second is a whole one.
    }
}

} // namespace guesswork::desktop
