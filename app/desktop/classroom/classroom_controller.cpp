#include "app/desktop/classroom/classroom_controller.h"

#include "app/desktop/homework/setting.h"
#include "app/desktop/marks/mark_book_controller.h"
#include "core/text/unicode.h"
#include "ui/classroom/classroom_page.h"
#include "ui/widgets/strings.h"

namespace guesswork::desktop {

using ui::Action;

ClassroomController::ClassroomController(ui::MainWindow& window, PlayController& play, GameStore& store)
    : window_(window), play_(play), marks_(new MarkBookController(window, play, store, this)) {
    const ui::Actions& actions = window.commands();
    actions.on(Action::NewClass, this, [this] { askForName(true); });
    actions.on(Action::RenameClass, this, [this] { askForName(false); });
    actions.on(Action::RemoveClass, this, [this] { askToRemove(); });
    actions.on(Action::Worksheets, this, [this] { openWorksheets(window_, sources()); });
    actions.on(Action::SetHomework, this,
               [this] { setHomework(window_, sources(), play_.state().classes.view()); });
    connect(marks_, &MarkBookController::homeworkWanted, this,
            [this](const homework::Words& hard, const homework::Look& look) {
                WorksheetSources given = sources();
                given.inView = BoardId::Hangman;
                given.list = hard.list;
                given.filter = {hard.rules};
                given.flower = look.flower;
                given.lowerCase = look.lowerCase;
                setHomework(window_, given, play_.state().classes.view());
            });
    connect(&play, &PlayController::changed, this, [this] {
        if (const Screen screen = play_.state().screen; screen == Screen::Free || screen == Screen::Lesson) {
            lessonWasLast_ = screen == Screen::Lesson;
        }
    });
}

void ClassroomController::takeFile(const QString& path) {
    marks_->take({{path}});
}

void ClassroomController::askForName(bool isNew) {
    const ClassroomView view = play_.state().classes.view();
    const ClassEntry chosen = view.classes.at(view.chosen);
    QStringList taken;
    for (const ClassEntry& each : view.classes) {
        if (!each.name.empty() && (isNew || each.id != chosen.id)) {
            taken << ui::toQString(each.name);
        }
    }
    ui::askName(
        &window_,
        {tr("Name of the class"),
         tr("Each class has its own teams, its own scores and its own place in each list."), tr("OK"),
         Classes::longestName, isNew ? QString() : ui::toQString(chosen.name), taken},
        [this, isNew, id = chosen.id, hadNoName = chosen.name.empty()](const QString& typed) {
            const std::string name = text::tidy(typed.toStdString());
            if (isNew) {
                play_.apply(command::AddClass{name});
            } else if (play_.state().classes.lessons.contains(id)) { // Another window may have removed it.
                if (hadNoName) {
                    marks_->adoptBook(id);
                }
                play_.apply(command::RenameClass{name});
            }
        });
}

void ClassroomController::askToRemove() {
    const ClassroomView view = play_.state().classes.view();
    const ClassEntry chosen = view.classes.at(view.chosen);
    const bool sharesItsBook =
        chosen.name.empty() && std::ranges::count(view.classes, std::string(), &ClassEntry::name) > 1;
    ui::askFirst(
        &window_,
        {tr("Remove “%1”?").arg(ui::ClassroomPage::nameOf(chosen)),
         tr("Its pupils and their marks, its teams and its places in the lists are deleted for good, from "
            "Guesswork’s daily copies too. The lists stay."),
         tr("Remove"), tr("Keep it")},
        [this, chosen, sharesItsBook] {
            if (play_.state().classes.lessons.contains(chosen.id)) {
                play_.apply(command::RemoveClass());
                marks_->eraseBook(chosen.id, sharesItsBook ? chosen.id : bookIdOf(chosen));
            }
        });
}

/// From the chosen class. A teacher who keeps no classes starts from whatever she played last.
WorksheetSources ClassroomController::sources() const {
    const Lesson* lesson = play_.state().classes.lesson();
    if (lesson != nullptr && lesson->isPrepared() && (!lesson->name.empty() || lessonWasLast_)) {
        WorksheetSources ofClass = sourcesOf(*lesson);
        ofClass.flower = lesson->showsFlower;
        return ofClass;
    }
    return sourcesOf(play_.state().freePlay);
}

} // namespace guesswork::desktop
