#include "app/desktop/classroom/classroom.h"

#include "app/desktop/classroom/strategies_controller.h"
#include "app/desktop/worksheets/worksheets_controller.h"
#include "ui/classroom/code_dialogs.h"
#include "ui/classroom/teacher_window.h"
#include "ui/shell/main_window.h"

#include <QMenu>

namespace guesswork::desktop {

Classroom::Classroom(ui::MainWindow& window, PlayController& play)
    : window_(window), play_(play), teams_(window, play),
      teachersHint_(askSolver, [this] { refreshTeacherWindow(); }) {
    connect(&window, &ui::MainWindow::teacherWanted, this, &Classroom::openTeacherWindow);
    connect(&play, &PlayController::changed, this, &Classroom::refreshTeacherWindow);
}

Classroom::~Classroom() = default;

void Classroom::addTo(QMenu& menu) {
    const PlayState& state = play_.state();
    QMenu& room = *menu.addMenu(tr("Classroom"));
    const bool presented = ui::isPresented(&window_);
    room.addAction((presented ? tr("Stop presenting") : tr("Present")) + QStringLiteral("\tF5"), this,
                   [this, presented] { window_.setPresenting(!presented); });
    room.addAction(tr("Teacher’s window") + QStringLiteral("\tF6"), this, &Classroom::openTeacherWindow);
    room.addSeparator();
    room.addAction(state.teams ? tr("Change the teams…") : tr("Play in teams…"), &teams_,
                   &TeamsController::askForTeams);
    if (state.teams) {
        room.addAction(tr("Final scores…"), &teams_, &TeamsController::showSummary);
    }
    room.addAction(tr("Show this game’s code…"), this, &Classroom::showCode)
        ->setEnabled(state.game().challenge() && !state.matchIsInView()); // A code would tell the secret.
    room.addSeparator();
    room.addAction(tr("Demonstration"), this, [this] {
        play_.apply(command::ShowBoard{play_.state().memoInView});
        play_.apply(command::ChooseMode{Mode::Demonstration});
    });
    room.addAction(tr("Compare strategies…"), this, [this] {
        const Board& board = play_.state().boards.at(play_.state().memoInView);
        compareStrategies(window_, std::get<memo::Rules>(board.game().rulesInForce()));
    });
    room.addAction(tr("Worksheets…"), this, &Classroom::showWorksheets);
    menu.addAction(tr("Enter a game code…"), this, &Classroom::askForCode);
}

void Classroom::openTeacherWindow() {
    if (!teacher_) {
        teacher_ = std::make_unique<ui::TeacherWindow>(window_);
        connect(teacher_.get(), &ui::TeacherWindow::commanded, &play_, &PlayController::apply);
        connect(teacher_.get(), &ui::TeacherWindow::secretShown, this, [this] {
            if (const Game& game = play_.state().game();
                !game.attempt.secretSeen || (game.isContest() && game.awaitsGuess())) {
                play_.apply(command::NoteSecretSeen());
            }
        });
    }
    fillTeacherWindow();
    teacher_->open();
}

void Classroom::fillTeacherWindow() {
    const auto query = play_.hintQuery();
    const auto& hint = teachersHint_.answerTo(query);
    teacher_->showView(play_.teacherView(), query.has_value(), hint);
}

void Classroom::refreshTeacherWindow() {
    if (teacher_ && teacher_->isVisible()) {
        fillTeacherWindow();
    }
}

void Classroom::showCode() {
    if (const auto challenge = play_.state().game().challenge()) {
        play_.apply(command::NoteCodeShown());
        (new ui::ShowCodeDialog(toGameCode(*challenge), &window_))->open();
    }
}

void Classroom::askForCode() {
    auto* dialog = new ui::EnterCodeDialog(&window_);
    connect(dialog, &ui::EnterCodeDialog::entered, this,
            [this](const Challenge& challenge) { play_.apply(command::PlayCode{challenge}); });
    dialog->open();
}

void Classroom::showWorksheets() {
    const PlayState& state = play_.state();
    WorksheetSources sources{isMemo(state.inView) ? state.memoInView : state.inView,
                             {},
                             state.hangman().list(),
                             state.hangman().filter(),
                             state.boards.at(BoardId::Hangman).preferences.lowerCase};
    for (const auto& [id, board] : state.boards) {
        if (id != BoardId::Puzzles) {
            sources.rules.push_back(board.game().rulesInForce());
        }
    }
    openWorksheets(window_, std::move(sources));
}

} // namespace guesswork::desktop
