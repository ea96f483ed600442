#include "app/desktop/classroom/classes_menu.h"

#include "core/text/unicode.h"
#include "ui/widgets/button.h"
#include "ui/widgets/dialog.h"
#include "ui/widgets/strings.h"

#include <QMenu>

namespace guesswork::desktop {

void ClassesMenu::addTo(QMenu& menu) {
    const PlayState& state = play_.state();
    std::vector<std::string> names{state.className};
    for (const auto& [name, away] : state.otherClasses) {
        names.push_back(name);
    }
    std::erase(names, "");
    std::ranges::sort(names, text::sortsBefore);
    const auto add = [&](QMenu& to, const QString& caption, const std::string& name) {
        ui::addChoice(to, caption, name == state.className,
                      [this, name] { play_.apply(command::ChooseClass{name}); });
    };
    for (const std::string& name : names) {
        add(menu, ui::toQString(name), name);
    }
    QMenu& more = *menu.addMenu(tr("Classes"));
    more.addAction(tr("New class…"), &window_, [this] { askForName(true); });
    more.addAction(state.className.empty() ? tr("Make a class of these teams and lists…")
                                           : tr("Rename this class…"),
                   &window_, [this] { askForName(false); });
    if (!state.className.empty()) {
        more.addAction(tr("Remove this class…"), &window_, [this] { askToRemove(); });
        add(more, tr("Play without a class"), {});
    }
}

void ClassesMenu::askForName(bool isNew) {
    constexpr int longestName = 16;
    const QString present = ui::toQString(play_.state().className);
    QStringList taken(isNew && !present.isEmpty() ? 1 : 0, present);
    for (const auto& [name, away] : play_.state().otherClasses) {
        taken << ui::toQString(name);
    }
    taken.removeAll(QString());
    ui::askName(&window_,
                {tr("Name of the class"),
                 tr("Each class has its own teams, its own scores and its own place in each list."), tr("OK"),
                 longestName, isNew ? QString() : present, taken},
                [this, isNew](const QString& typed) {
                    const std::string name = text::tidy(typed.toStdString());
                    play_.apply(isNew ? command::ClassCommand(command::ChooseClass{name})
                                      : command::RenameClass{name});
                });
}

void ClassesMenu::askToRemove() {
    ui::askFirst(&window_,
                 {tr("Remove “%1”?").arg(ui::toQString(play_.state().className)),
                  tr("Its teams, its scores and its places in the lists will be lost. The lists stay."),
                  tr("Remove"), tr("Keep it")},
                 [this] { play_.apply(command::RemoveClass()); });
}

} // namespace guesswork::desktop
