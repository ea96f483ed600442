#include "app/desktop/classroom/classroom.h"

#include "app/desktop/classroom/strategies_controller.h"
#include "app/desktop/classroom/weighing_controller.h"
#include "app/desktop/homework/marking.h"
#include "app/desktop/homework/setting.h"
#include "app/desktop/worksheets/worksheets_controller.h"
#include "core/words/selection.h"
#include "ui/classroom/code_dialogs.h"
#include "ui/classroom/hard_words_dialog.h"
#include "ui/classroom/teacher_window.h"
#include "ui/hangman/hangman_page.h"
#include "ui/widgets/button.h"
#include "ui/widgets/strings.h"
#include "ui/window/main_window.h"

#include <QMenu>

namespace guesswork::desktop {

Classroom::Classroom(ui::MainWindow& window, PlayController& play)
    : window_(window), play_(play), teams_(window, play), classes_(window, play),
      teachersHint_(askSolver, [this] { refreshTeacherWindow(); }) {
    connect(&window, &ui::MainWindow::teacherWanted, this, &Classroom::openTeacherWindow);
    connect(&window, &ui::MainWindow::classroomMenuOpening, this, &Classroom::fillMenu);
    connect(&window, &ui::MainWindow::weighingWanted, this, [this] { weighGuess(window_, play_); });
    connect(&static_cast<ui::HangmanPage&>(window.page(BoardId::Hangman)),
            &ui::HangmanPage::listResultsWanted, this, &Classroom::showHardWords);
    connect(&play, &PlayController::changed, this, &Classroom::refreshTeacherWindow);
}

Classroom::~Classroom() = default;

void Classroom::addTo(QMenu& menu) {
    if (ui::isPresented(&window_)) {
        fillMenu(*menu.addMenu(tr("Classroom")));
    }
    menu.addAction(tr("Enter a game code…"), this, &Classroom::askForCode);
}

void Classroom::fillMenu(QMenu& menu) {
    const PlayState& state = play_.state();
    classes_.addTo(menu);
    menu.addSeparator();
    const bool presented = ui::isPresented(&window_);
    menu.addAction((presented ? tr("Stop presenting") : tr("Present")) + QStringLiteral("\tF5"), this,
                   [this, presented] { window_.setPresenting(!presented); });
    menu.addAction(tr("Teacher’s window") + QStringLiteral("\tF6"), this, &Classroom::openTeacherWindow);
    menu.addSeparator();
    menu.addAction(state.teams ? tr("Change the teams…") : tr("Play in teams…"), &teams_,
                   &TeamsController::askForTeams);
    if (state.teams) {
        menu.addAction(tr("Final scores…"), &teams_, &TeamsController::showSummary);
    }
    ui::addSwitch(menu, tr("Always show the clue"),
                  state.boards.at(BoardId::Hangman).preferences.alwaysShowsClue,
                  [this](bool) { play_.apply(command::Toggle{&Preferences::alwaysShowsClue}); });
    menu.addAction(tr("Show this game’s code…"), this, &Classroom::showCode)
        ->setEnabled(state.game().challenge() && !state.matchIsInView()); // A code would tell the secret.
    addTeaching(*menu.addMenu(tr("Show how to reason")));
    menu.addSeparator();
    menu.addAction(tr("Worksheets…"), this, [this] { openWorksheets(window_, sources()); });
    menu.addAction(tr("Set homework…"), this, [this] { setHomework(window_, sources()); });
    menu.addAction(tr("Mark homework…"), this, [this] { markHomework(window_); });
}

void Classroom::addTeaching(QMenu& menu) {
    const auto demonstrate = [this](BoardId board) {
        play_.apply(command::ShowBoard{board});
        play_.apply(command::ChooseMode{Mode::Demonstration});
    };
    menu.addAction(tr("Weigh a guess…") + QStringLiteral("\tF4"), this,
                   [this] { weighGuess(window_, play_); })
        ->setEnabled(canWeigh(play_.state()));
    menu.addAction(tr("Demonstration: Memo"), this,
                   [this, demonstrate] { demonstrate(play_.state().memoInView); });
    menu.addAction(tr("Demonstration: words"), this, [demonstrate] { demonstrate(BoardId::Hangman); });
    menu.addAction(tr("Compare strategies…"), this,
                   [this] { compareStrategies(window_, sources().memoRules); });
}

void Classroom::showHardWords() {
    const words::Drill& lesson = play_.state().hangman().words.list->drill;
    const auto board = std::get<HangmanBoardView>(play_.state().view(BoardId::Hangman, nullptr));
    auto* dialog = new ui::HardWordsDialog(lesson.hardestFirst(), board.alphabet.writing, &window_);
    const auto listOf = [list = lesson.list()](const std::vector<int>& entries) {
        //: The name of a new list. %1 is that of the old one.
        return words::listOfEntries(*list, entries,
                                    tr("%1: hard words").arg(ui::toQString(list->name)).toStdString());
    };
    connect(dialog, &ui::HardWordsDialog::wholeListWanted, this, [this] { play_.apply(command::NewGame()); });
    connect(dialog, &ui::HardWordsDialog::playWanted, this,
            [this](const std::vector<int>& entries) { play_.apply(command::RepeatWords{entries}); });
    connect(dialog, &ui::HardWordsDialog::keepWanted, this,
            [this, listOf](const std::vector<int>& entries) { Q_EMIT listWanted(listOf(entries)); });
    connect(dialog, &ui::HardWordsDialog::printWanted, this, [this, listOf](const std::vector<int>& entries) {
        WorksheetSources hard = sources();
        hard.list = listOf(entries);
        openWorksheets(window_, std::move(hard));
    });
    dialog->open();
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

WorksheetSources Classroom::sources() const {
    const PlayState& state = play_.state();
    WorksheetSources inPlay{state.inView,
                            std::get<memo::Rules>(state.boards.at(state.memoInView).game().rulesInForce()),
                            {},
                            state.hangman().list(),
                            state.hangman().filter(),
                            state.boards.at(BoardId::Hangman).preferences.lowerCase};
    for (const auto& [id, board] : state.boards) {
        if (id != BoardId::Puzzles) {
            inPlay.rules.push_back(board.game().rulesInForce());
        }
    }
    return inPlay;
}

} // namespace guesswork::desktop
