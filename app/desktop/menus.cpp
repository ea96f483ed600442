#include "app/desktop/menus.h"

#include "app/desktop/sound/speaker.h"
#include "core/text/language.h"
#include "ui/widgets/button.h"
#include "ui/widgets/strings.h"

#include <QMenu>

namespace guesswork::desktop {

using ui::Action;

Menus::Menus(ui::MainWindow& window, Settings& settings, Translations& translations,
             AppearanceController& appearance, WordsMenu& words)
    : window_(window), settings_(settings), translations_(translations), appearance_(appearance),
      words_(words) {
    connect(&window, &ui::MainWindow::menuOpening, this, &Menus::fillWindowMenu);
    connect(&window, &ui::MainWindow::lessonMenuOpening, this, &Menus::fillLessonMenu);
}

void Menus::fillLessonMenu(QMenu& menu) {
    const ui::Actions& actions = window_.commands();
    if (!isAnyOf<ClassroomView>(window_.view())) { // That page has its own button.
        actions.addTo(menu, {Action::Teams, Action::FinalScores, Action::RestorePoints});
    }
    menu.addSeparator();
    actions.addTo(menu, {Action::TeacherWindow, Action::Weigh, Action::CompareStrategies, Action::ShowCode});
    menu.addSeparator();
    addBoardOptions(menu);
}

void Menus::addBoardOptions(QMenu& menu) {
    window_.commands().addTo(menu, {Action::AlwaysShowClue, Action::SmallLetters, Action::ConfirmRows});
    const Frame* frame = ui::frameOf(window_.view());
    const bool teacherHasChosen = frame != nullptr && frame->homework && frame->homework->showsFlower;
    if (!teacherHasChosen && (!ui::isPresented(&window_) || isAnyOf<HangmanBoardView>(window_.view()))) {
        appearance_.addPictureMenu(menu);
    }
}

void Menus::fillWindowMenu(QMenu& menu) {
    const ui::Actions& actions = window_.commands();
    const Frame* frame = ui::frameOf(window_.view());
    if (ui::isPresented(
            &window_)) { // The bar is hidden, and the page's own menu has the rules and the words.
        fillLessonMenu(menu);
        appearance_.addTo(menu);
        if (Speaker::exists()) {
            actions.addTo(menu, {Action::Sound});
        }
        return;
    }
    if (frame != nullptr && (frame->match || frame->homework)) { // The bar has no room for its button.
        actions.addTo(menu, {Action::Present});
    }
    actions.addTo(menu, {Action::Statistics, Action::EnterCode});
    if (frame == nullptr || !frame->lesson) { // A lesson has these under the name of its class.
        fillLessonMenu(menu);
    }
    menu.addSeparator();
    addLanguages(menu);
    if (frame != nullptr) {
        words_.addTo(menu);
    }
    menu.addSeparator();
    appearance_.addTo(menu);
    menu.addSeparator();
    actions.addTo(menu, {Action::Quit});
}

void Menus::addLanguages(QMenu& menu) {
    // With the English word too, for someone who has landed in a language that they cannot read.
    const QString english = QStringLiteral("Language");
    const QString title = tr("Language");
    QMenu* languages = menu.addMenu(title == english ? title : title + QStringLiteral(" / ") + english);
    const auto add = [&](const QString& name, const std::string& code) {
        ui::addChoice(*languages, name, code == translations_.chosen(), [this, code] {
            settings_.setLanguage(code);
            translations_.use(code);
        });
    };
    add(tr("Same as the computer"), {});
    for (const text::Language& language : text::languages()) {
        add(ui::toQString(language.name), language.code);
    }
}

} // namespace guesswork::desktop
