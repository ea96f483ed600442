#include "app/desktop/classroom/teaching_controller.h"

#include "app/desktop/classroom/strategies_controller.h"
#include "app/desktop/classroom/weighing_controller.h"
#include "app/desktop/worksheets/worksheets_controller.h"
#include "core/words/selection.h"
#include "ui/classroom/code_dialogs.h"
#include "ui/classroom/hard_words_dialog.h"
#include "ui/classroom/teacher_window.h"
#include "ui/widgets/strings.h"

namespace guesswork::desktop {

using ui::Action;

TeachingController::TeachingController(ui::MainWindow& window, PlayController& play)
    : window_(window), play_(play), teachersHint_(askSolver, [this] { refreshTeacherWindow(); }) {
    const ui::Actions& actions = window.commands();
    actions.on(Action::TeacherWindow, this, [this] { openTeacherWindow(); });
    actions.on(Action::ShowCode, this, [this] { showCode(); });
    actions.on(Action::EnterCode, this, [this] { askForCode(); });
    actions.on(Action::Weigh, this, [this] { weighGuess(window_, play_); });
    actions.on(Action::CompareStrategies, this,
               [this] { compareStrategies(window_, std::get<MemoBoardView>(window_.view()).rules()); });
    connect(&window, &ui::MainWindow::listResultsWanted, this, &TeachingController::offerHardWords);
    connect(&play, &PlayController::changed, this, &TeachingController::refreshTeacherWindow);
}

TeachingController::~TeachingController() = default;

void TeachingController::offerHardWords() {
    const std::vector<words::Bookmark::Word> played =
        play_.state().openBoards().hangman().words.list->drill.hardestFirst();
    if (std::ranges::all_of(played, &words::Bookmark::Word::found)) {
        showHardWords();
    } else {
        ui::showInPrivate(&window_, tr("This shows all the words, with those that were not found."),
                          [this] { showHardWords(); });
    }
}

void TeachingController::showHardWords() {
    const auto* board = std::get_if<HangmanBoardView>(&window_.view());
    if (board == nullptr || !board->goesThroughList()) { // Another window has changed the lesson meanwhile.
        return;
    }
    const words::Drill& drill = play_.state().openBoards().hangman().words.list->drill;
    auto* dialog = new ui::HardWordsDialog(drill.hardestFirst(), board->alphabet.writing, &window_);
    const auto listOf = [list = drill.list()](const std::vector<int>& entries) {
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
        WorksheetSources hard = sourcesOf(play_.state().openBoards());
        hard.list = listOf(entries);
        openWorksheets(window_, std::move(hard));
    });
    dialog->open();
}

void TeachingController::openTeacherWindow() {
    if (!teacher_) {
        teacher_ = std::make_unique<ui::TeacherWindow>(window_);
        connect(teacher_.get(), &ui::TeacherWindow::commanded, &play_, &PlayController::apply);
        connect(teacher_.get(), &ui::TeacherWindow::secretShown, this, [this] {
            if (play_.teacherView() && !play_.state().activity()->game().attempt.secretSeen) {
                play_.apply(command::NoteSecretSeen());
            }
        });
    }
    fillTeacherWindow();
    teacher_->open();
}

void TeachingController::fillTeacherWindow() {
    const auto view = play_.teacherView();
    if (!view) { // The activity that has come into view has no such window.
        teacher_->close();
        teacher_->showView({}, false, std::nullopt);
        return;
    }
    const auto query = play_.hintQuery();
    teacher_->showView(*view, query.has_value(), teachersHint_.answerTo(query));
}

void TeachingController::refreshTeacherWindow() {
    if (teacher_ && teacher_->isVisible()) {
        fillTeacherWindow();
    }
}

void TeachingController::showCode() {
    if (const auto challenge = play_.state().activity()->game().challenge()) {
        play_.apply(command::NoteCodeShown());
        (new ui::ShowCodeDialog(toGameCode(*challenge), &window_))->open();
    }
}

void TeachingController::askForCode() {
    auto* dialog = new ui::EnterCodeDialog(&window_);
    connect(dialog, &ui::EnterCodeDialog::entered, this,
            [this](const Challenge& challenge) { play_.applyOnOpenBoards(command::PlayCode{challenge}); });
    dialog->open();
}

} // namespace guesswork::desktop
