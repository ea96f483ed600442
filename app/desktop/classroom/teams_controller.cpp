#include "app/desktop/classroom/teams_controller.h"

#include "ui/classroom/summary_dialog.h"
#include "ui/classroom/team_board.h"
#include "ui/classroom/team_text.h"
#include "ui/classroom/teams_dialog.h"
#include "ui/shell/game_page.h"
#include "ui/shell/main_window.h"

#include <QApplication>

namespace guesswork::desktop {

TeamsController::TeamsController(ui::MainWindow& window, const GameControllers& games)
    : window_(window), games_(games) {
    for (const BoardId game : allBoards) {
        watch(game);
    }
    clock_.setObjectName("turnClock");
    clock_.setParent(&window.teamBoard());
    clock_.setInterval(std::chrono::seconds(1));
    connect(&clock_, &QTimer::timeout, this, &TeamsController::tick);
    connect(&window, &ui::MainWindow::gameShown, this, &TeamsController::show);
    connect(&window.teamBoard(), &ui::TeamBoard::summaryWanted, this, &TeamsController::showSummary);
    connect(&window.teamBoard(), &ui::TeamBoard::turnGiven, this, [this](int team) {
        teams_->turn = team;
        startTurn();
    });
    connect(&window.teamBoard(), &ui::TeamBoard::clockPressed, this, [this] {
        paused_ = !paused_;
        turnsMissed_ = 0;
        show();
    });
}

void TeamsController::watch(BoardId game) {
    const GameController* controller = games_.at(static_cast<int>(game));
    std::vector<Credit>& credits = credits_.at(static_cast<int>(game));
    connect(controller, &GameController::changed, this, &TeamsController::show);
    connect(controller, &GameController::roundChanged, this, [this, &credits] {
        credits.clear();
        resetClock();
    });
    connect(controller, &GameController::guessed, this, [this, controller, &credits](int points) {
        if (teams_ && teamsCanPlay(controller->mode())) {
            credits.push_back(teams_->score(points));
            resetClock();
        }
    });
    connect(controller, &GameController::guessTakenBack, this, [this, &credits] {
        if (!credits.empty()) {
            teams_->retract(credits.back());
            credits.pop_back();
            resetClock();
        }
    });
}

GameController& TeamsController::inView() const {
    return *games_.at(static_cast<int>(window_.game()));
}

void TeamsController::askForTeams() {
    auto* dialog = new ui::TeamsDialog(teams_.value_or(Teams{}), &window_);
    connect(dialog, &QDialog::accepted, this, [this, dialog] { start(dialog->teams()); });
    dialog->open();
}

void TeamsController::start(Teams teams) {
    for (std::vector<Credit>& credits : credits_) { // A team that leaves takes its points with it.
        for (Credit& credit : credits) {
            credit = credit.team < std::ssize(teams.teams) ? credit : Credit{0, 0};
        }
    }
    teams_ = std::move(teams);
    paused_ = false;
    if (const Mode mode = inView().mode(); !teamsCanPlay(mode)) {
        inView().chooseMode(mode == Mode::TwoPlayers ? Mode::ForClass : Mode::Solo);
    }
    startTurn();
}

void TeamsController::showSummary() {
    auto* dialog = new ui::SummaryDialog(*teams_, &window_);
    connect(dialog, &QDialog::accepted, this, [this] {
        teams_.reset();
        credits_ = {};
        startTurn();
    });
    connect(dialog, &ui::SummaryDialog::rematchWanted, this, [this] {
        for (Team& team : teams_->teams) {
            team.points = 0;
        }
        credits_ = {};
        startTurn();
    });
    dialog->open();
}

std::optional<saving::TeamGame> TeamsController::game() const {
    return teams_ ? std::optional(saving::TeamGame{*teams_, credits_}) : std::nullopt;
}

void TeamsController::resume(const saving::TeamGame& game) {
    teams_ = game.teams;
    credits_ = game.credits;
    paused_ = true;
    startTurn();
}

void TeamsController::resetClock() {
    secondsLeft_ = teams_ ? teams_->turnSeconds : 0;
    turnsMissed_ = 0;
    clock_.stop(); // So that the first second is a whole one.
}

void TeamsController::startTurn() {
    resetClock();
    show();
    Q_EMIT changed();
}

void TeamsController::tick() {
    const bool boardIsBlocked =
        QApplication::activeModalWidget() != nullptr || QApplication::activePopupWidget() != nullptr;
    if (!boardIsBlocked && --secondsLeft_ <= 0) {
        teams_->pass();
        secondsLeft_ = teams_->turnSeconds;
        // Once every team has let its time run out, the room is busy with something else.
        paused_ = ++turnsMissed_ >= std::ssize(teams_->teams);
        Q_EMIT changed();
    }
    show();
}

void TeamsController::show() {
    const bool shown = teams_ && teamsCanPlay(inView().mode());
    const bool guessing = shown && inView().awaitsGuess();
    const bool timed = guessing && teams_->turnSeconds > 0 && !paused_;
    if (timed != clock_.isActive()) {
        timed ? clock_.start() : clock_.stop();
    }
    if (shown) {
        const ui::TurnClock clock{secondsLeft_, !paused_};
        window_.teamBoard().showTeams(*teams_, window_.game(),
                                      teams_->turnSeconds > 0 ? std::optional(clock) : std::nullopt);
    }
    window_.showTeamBoard(shown);
    window_.page().setTeams(isOn(), guessing ? ui::TeamText::name(*teams_, teams_->turn) : QString());
}

} // namespace guesswork::desktop
