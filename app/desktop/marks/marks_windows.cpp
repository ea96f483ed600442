#include "app/desktop/marks/marks_windows.h"

#include "app/desktop/marks/book_edits.h"
#include "app/desktop/marks/export.h"
#include "app/storage/erasing.h"
#include "ui/classroom/classroom_page.h"
#include "ui/classroom/pupils_dialog.h"
#include "ui/homework/book_text.h"
#include "ui/homework/marks_dialog.h"
#include "ui/widgets/strings.h"

#include <QMenu>

namespace guesswork::desktop {

using markbook::Filing;
using markbook::PupilId;
using ui::MarksDialog;
using ui::PupilsDialog;

void MarksWindows::openPupils(QWidget& window, BookKeeper& keeper, const QString& className) {
    auto* dialog = new PupilsDialog(className, &window);
    const ClassId id = keeper.followed().value();
    const auto show = [dialog, &keeper, id] {
        if (keeper.followed() != id) {
            dialog->done(QDialog::Rejected); // The class is gone, so there is nothing to ask.
        } else if (keeper.book()) {
            dialog->showPupils(*keeper.book());
        }
    };
    show();
    QObject::connect(&keeper, &BookKeeper::bookChanged, dialog, show);
    QObject::connect(dialog, &PupilsDialog::namesGiven, &keeper,
                     [&keeper, id](const std::vector<std::string>& names) {
                         if (keeper.followed() == id) {
                             keeper.edit({}, BookEdits::addPupils(id, names));
                         }
                     });
    QObject::connect(dialog, &PupilsDialog::renamed, &keeper,
                     [&keeper](PupilId pupil, const std::string& name) {
                         keeper.edit({}, [pupil, name](Filing& filing) {
                             filing.rename(pupil, name);
                             return ui::Message();
                         });
                     });
    QObject::connect(dialog, &PupilsDialog::deletionWanted, &keeper, [&keeper](PupilId pupil) {
        keeper.sayForGood({});
        keeper.write([pupil](const MarkStore&) { return erasePupil(pupil); }, [] {});
    });
    dialog->open();
}

void MarksWindows::openHomework(QWidget& window, BookKeeper& keeper, const std::vector<ClassEntry>& classes,
                                markbook::HomeworkId homework, PupilId pupil,
                                const std::function<void(QWidget&)>& prepare) {
    const ClassId id = keeper.followed().value();
    const auto open = [&window, &keeper, classes, pupil, prepare,
                       id](const MarkStore::Result<std::optional<markbook::Results>>& results) {
        // A double click asks twice.
        if (!keeper.book() || keeper.followed() != id || window.findChild<MarksDialog*>() != nullptr) {
            return;
        }
        if (!results || !*results) {
            keeper.say({tr("This homework could not be read. Open its file again."), ui::Tone::Bad});
            return;
        }
        auto* dialog = new MarksDialog(*keeper.book(), **results, pupil, &window);
        follow(*dialog, keeper);
        connectTools(*dialog, keeper);
        prepare(*dialog);
        QObject::connect(dialog, &MarksDialog::menuOpening, &keeper, [dialog, &keeper, classes](QMenu& menu) {
            fillMenu(menu, *dialog, keeper, classes);
        });
        dialog->open();
    };
    keeper.read(
        &window, [id, homework](const MarkStore& store) { return store.results(id, homework); }, open);
}

void MarksWindows::follow(MarksDialog& dialog, BookKeeper& keeper) {
    const auto results = [id = keeper.followed().value(), homework = dialog.marking().homework().id](
                             const MarkStore& store) { return store.results(id, homework); };
    const auto show = [&dialog, &keeper](const MarkStore::Result<std::optional<markbook::Results>>& stored) {
        if (stored && *stored && keeper.book()) {
            dialog.showMarks(*keeper.book(), **stored);
        } else if (stored) {
            dialog.reject();
        }
    };
    // It has the receipts that do not count too, so it may change while the book does not.
    QObject::connect(&keeper, &BookKeeper::reloaded, &dialog,
                     [&dialog, &keeper, results, show] { keeper.read(&dialog, results, show); });
    QObject::connect(&keeper, &BookKeeper::bookChanged, &dialog, [&dialog, &keeper] {
        if (!keeper.book()) {
            dialog.reject();
        }
    });
    QObject::connect(&keeper, &BookKeeper::said, &dialog, &MarksDialog::showMessage);
}

void MarksWindows::connectTools(MarksDialog& dialog, BookKeeper& keeper) {
    using markbook::KeptReceipt;
    QObject::connect(&dialog, &MarksDialog::moveWanted, &keeper,
                     [&keeper](const KeptReceipt& receipt, PupilId pupil) {
                         keeper.edit(receipt.homework, BookEdits::move(*keeper.book(), receipt.id, pupil));
                     });
    QObject::connect(&dialog, &MarksDialog::removalWanted, &keeper, [&keeper](const KeptReceipt& receipt) {
        keeper.edit(receipt.homework, BookEdits::remove(receipt.id));
    });
    QObject::connect(&dialog, &MarksDialog::undoWanted, &keeper, &BookKeeper::undo);
    QObject::connect(&dialog, &MarksDialog::exportWanted, &keeper, [&dialog, &keeper] {
        // Without the byte order mark, Excel misreads the accents in names.
        exportMarks(dialog, dialog.windowTitle(), {ui::BookText::tableOf(dialog.marking())},
                    "\uFEFF" + dialog.marking().toCsv("\r\n"),
                    [&keeper](const ui::Message& message) { keeper.say(message); });
    });
}

void MarksWindows::fillMenu(QMenu& menu, MarksDialog& dialog, BookKeeper& keeper,
                            const std::vector<ClassEntry>& classes) {
    const markbook::HomeworkId homework = dialog.marking().homework().id;
    const ClassId from = keeper.followed().value();
    const QString title = dialog.windowTitle();
    const auto finish = [&dialog, &keeper](const auto& work, const QString& done) {
        dialog.reject();
        keeper.write(work, [&keeper, done] { keeper.sayForGood({done}); });
    };
    const auto remove = [=] {
        finish([=](MarkStore store) { return store.removeHomework(from, homework); },
               tr("“%1” is removed.").arg(title));
    };
    menu.addAction(tr("Remove it from the book…"), &dialog, [&dialog, title, remove] {
        ui::askFirst(&dialog,
                     {tr("Remove “%1”?").arg(title),
                      tr("This class’s receipts and marks for it will be lost."), tr("Remove"),
                      tr("Keep it")},
                     remove);
    });
    menu.addSeparator();
    for (const ClassEntry& each : classes) {
        const ClassId to = bookIdOf(each);
        const QString name = ui::ClassroomPage::nameOf(each);
        if (to != from) {
            const auto move = [=] {
                finish([=](MarkStore store) { return store.moveHomework(homework, from, to); },
                       tr("“%1” is now in the book of %2.").arg(title, name));
            };
            //: %1 is the name of a class
            menu.addAction(
                ui::withoutMnemonic(tr("Move it to %1").arg(name)), &dialog, [&dialog, title, name, move] {
                    ui::askFirst(&dialog,
                                 {tr("Move “%1” to %2?").arg(title, name),
                                  tr("Its receipts will find their pupils there by name alone. If you move "
                                     "it back, you may have to say again whose some of them are."),
                                  tr("Move"), tr("Keep it")},
                                 move);
                });
        }
    }
}

} // namespace guesswork::desktop
