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
        if (withoutClass) { // The teams are meant for the game that the room is looking at.
            play_.apply(command::ShowBoard{play_.state().freePlay.inView});
        }
        play_.apply(dialog->choice());
    });
    dialog->open();
}

void TeamsController::askForWord() {
    const Teams teams = teamsInView().value().teams;
    const auto& board = std::get<HangmanBoardView>(window_.view());
    auto* dialog = new ui::WholeWordDialog(ui::TeamText::name(teams, teams.turn), board, &window_);
    connect(dialog, &QDialog::accepted, this, [this, dialog] { play_.apply(dialog->guess()); });
    // The teacher's window, or another window, may change the word or the turn meanwhile.
    connect(&play_, &PlayController::changed, dialog, [this, dialog, round = board.round, turn = teams.turn] {
        const auto* now = std::get_if<HangmanBoardView>(&window_.view());
        const auto playing = teamsInView();
        if (dialog->isVisible() &&
            (now == nullptr || now->round != round || !playing || playing->teams.turn != turn)) {
            dialog->reject();
        }
    });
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
