#include "app/desktop/classroom/classroom.h"

#include "app/desktop/classroom/strategies_controller.h"
#include "app/desktop/hangman_controller.h"
#include "app/desktop/memo_controller.h"
#include "app/desktop/worksheets/worksheets_controller.h"
#include "ui/classroom/code_dialogs.h"
#include "ui/classroom/teacher_window.h"
#include "ui/shell/main_window.h"

#include <QMenu>

namespace guesswork::desktop {

Classroom::Classroom(ui::MainWindow& window, HangmanController& hangman, MemoController& colours,
                     MemoController& digits)
    : window_(window), hangman_(hangman), colours_(colours), digits_(digits),
      teams_(window, {&hangman, &colours, &digits}) {
    connect(&window, &ui::MainWindow::teacherWanted, this, &Classroom::openTeacherWindow);
    connect(&window, &ui::MainWindow::gameShown, this, &Classroom::refreshTeacherWindow);
    for (const GameController* game : GameControllers{&hangman, &colours, &digits}) {
        connect(game, &GameController::changed, this, &Classroom::refreshTeacherWindow);
    }
}

Classroom::~Classroom() = default;

MemoController& Classroom::memo() const {
    return window_.memoGame() == BoardId::Digits ? digits_ : colours_;
}

void Classroom::addTo(QMenu& menu) {
    QMenu& room = *menu.addMenu(tr("Classroom"));
    const bool presented = ui::isPresented(&window_);
    room.addAction((presented ? tr("Stop presenting") : tr("Present")) + QStringLiteral("\tF5"), this,
                   [this, presented] { window_.setPresenting(!presented); });
    room.addAction(tr("Teacher’s window") + QStringLiteral("\tF6"), this, &Classroom::openTeacherWindow);
    room.addSeparator();
    room.addAction(teams_.isOn() ? tr("Change the teams…") : tr("Play in teams…"), &teams_,
                   &TeamsController::askForTeams);
    if (teams_.isOn()) {
        room.addAction(tr("Final scores…"), &teams_, &TeamsController::showSummary);
    }
    QAction* showCode = room.addAction(tr("Show this game’s code…"), this, [this] {
        if (const auto challenge = inView().challenge()) {
            (new ui::ShowCodeDialog(toGameCode(*challenge), &window_))->open();
        }
    });
    showCode->setEnabled(inView().challenge().has_value());
    room.addSeparator();
    room.addAction(tr("Demonstration"), this, &Classroom::demonstrate);
    room.addAction(tr("Compare strategies…"), this, [this] { compareStrategies(window_, memo().rules()); });
    room.addAction(tr("Worksheets…"), this, &Classroom::showWorksheets);
    menu.addAction(tr("Enter a game code…"), this, &Classroom::askForCode);
}

void Classroom::openTeacherWindow() {
    if (!teacher_) {
        teacher_ = std::make_unique<ui::TeacherWindow>(window_);
        connect(teacher_.get(), &ui::TeacherWindow::takeBackWanted, this, [this] { inView().takeBack(); });
        connect(teacher_.get(), &ui::TeacherWindow::skipWanted, this, [this] { inView().startNext(); });
        connect(teacher_.get(), &ui::TeacherWindow::revealWanted, this, [this] { inView().reveal(); });
    }
    teacher_->showNotes(inView().notesForTeacher());
    teacher_->open();
}

void Classroom::refreshTeacherWindow() {
    if (teacher_ && teacher_->isVisible()) {
        teacher_->showNotes(inView().notesForTeacher());
    }
}

void Classroom::askForCode() {
    auto* dialog = new ui::EnterCodeDialog(&window_);
    connect(dialog, &ui::EnterCodeDialog::entered, this, &Classroom::play);
    dialog->open();
}

void Classroom::play(const Challenge& challenge) {
    if (const auto* word = std::get_if<WordChallenge>(&challenge)) {
        hangman_.play(*word);
        window_.showGame(BoardId::Hangman);
        return;
    }
    const auto& code = std::get<MemoChallenge>(challenge);
    const bool digits = code.rules.board == memo::Board::Digits;
    (digits ? digits_ : colours_).play(code);
    window_.showGame(digits ? BoardId::Digits : BoardId::Colours);
}

void Classroom::demonstrate() {
    memo().demonstrate();
    window_.showGame(window_.memoGame());
}

void Classroom::showWorksheets() {
    openWorksheets(window_, {window_.game(), colours_.rules(), digits_.rules(), hangman_.rulesInForce(),
                             hangman_.list(), hangman_.topic()});
}

} // namespace guesswork::desktop
