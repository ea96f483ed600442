#include "app/desktop/homework/homework_controller.h"

#include "app/desktop/homework/setting.h"
#include "app/storage/settings.h"
#include "core/formats/homework/receipt.h"
#include "ui/homework/homework_text.h"
#include "ui/homework/receipt_dialog.h"
#include "ui/widgets/strings.h"
#include "ui/window/main_window.h"

#include <QMenu>

namespace guesswork::desktop {

using ui::HomeworkText;

HomeworkController::HomeworkController(ui::MainWindow& window, PlayController& play, GameStore& store,
                                       Settings& settings)
    : window_(window), play_(play), store_(store), settings_(settings) {
    connect(&window, &ui::MainWindow::receiptWanted, this, &HomeworkController::offerReceipt);
    connect(&window, &ui::MainWindow::homeworkWanted, this, &HomeworkController::goOn);
    connect(&play, &PlayController::changed, this,
            [this] { offerWayBack(offersWayBack_ || play_.state().assignment); });
}

void HomeworkController::lookForWorkUnderWay() {
    store_.ask([](const RecordKeeper& records) { return !records.workUnderWay().empty(); }, this,
               [this](bool found) { offerWayBack(offersWayBack_ || found); });
}

void HomeworkController::offerWayBack(bool offered) {
    if (offered != offersWayBack_) {
        offersWayBack_ = offered;
        window_.offerHomework(offered);
    }
}

void HomeworkController::goOn(const QPoint& menuPlace) {
    const auto unfinished = [](RecordKeeper& records) {
        std::vector<Assignment> all;
        for (const auto& [id, pupil] : records.workUnderWay()) {
            if (auto assignment = records.assignment(id, pupil)) {
                all.push_back(std::move(*assignment));
            }
        }
        return all;
    };
    store_.ask(unfinished, this,
               [this, menuPlace](const std::vector<Assignment>& all) { chooseAmong(all, menuPlace); });
}

void HomeworkController::chooseAmong(std::vector<Assignment> all, const QPoint& menuPlace) {
    if (const std::optional<Assignment>& own = play_.state().assignment) { // If finished, it has its receipt.
        std::erase_if(
            all, [&own](const Assignment& each) { return each.isOf(*own->homework(), own->work().name); });
        all.insert(all.begin(), *own);
    }
    if (all.empty()) {
        offerWayBack(false);
        window_.showNotice(tr("There is no homework left to finish."), {});
    } else if (all.size() == 1) {
        start(all.front().homework(), all.front().work().name);
    } else {
        auto* menu = new QMenu(&window_);
        menu->setAttribute(Qt::WA_DeleteOnClose);
        for (const Assignment& each : all) {
            const HomeworkView view{each.homework()->title, each.work().name, each.item() + 1,
                                    each.homework()->size()};
            menu->addAction(ui::withoutMnemonic(HomeworkText::caption(view)), this,
                            [this, set = each.homework(), pupil = view.pupil] { start(set, pupil); });
        }
        menu->popup(menuPlace);
    }
}

void HomeworkController::open(const QString& path) {
    auto loaded = loadHomework(path);
    if (!loaded) {
        ui::tell(&window_, tr("That did not work"), loaded.error());
        return;
    }
    const auto set = std::make_shared<const homework::Homework>(std::move(*loaded));
    ui::askName(&window_,
                {HomeworkText::title(set->title), HomeworkText::welcome(*set), tr("Start"),
                 homework::longestName, settings_.pupilName()},
                [this, set](const QString& name) {
                    settings_.setPupilName(name);
                    start(set, homework::pupilName(name.toStdString()));
                });
}

void HomeworkController::start(const std::shared_ptr<const homework::Homework>& homework,
                               const std::string& pupil) {
    store_.ask([homework, pupil](RecordKeeper& records) { return records.workAt(*homework, pupil); }, this,
               [this, homework](const RecordKeeper::StoredWork& stored) {
                   if (stored.wasUnreadable) {
                       window_.showNotice(
                           tr("Your earlier moves could not be read, so this homework starts again."), {});
                   }
                   play_.apply(command::OpenHomework{homework, stored.work});
                   if (play_.state().assignment->isFinished()) {
                       offerReceipt();
                   }
               });
}

void HomeworkController::offerReceipt() {
    ui::showInPrivate(&window_, tr("This shows a pupil’s marks."), [this] { showReceipt(); });
}

void HomeworkController::showReceipt() {
    const homework::Homework& homework = *play_.state().assignment->homework();
    const homework::Work& work = play_.state().assignment->work();
    const std::string receipt = toReceipt(homework, work);
    auto* dialog = new ui::ReceiptDialog(ui::toQString(receipt), mark(homework, work).value().solved(),
                                         homework.size(), work.starts, &window_);
    const QString name =
        HomeworkText::title(homework.title) + QStringLiteral(" - ") + ui::toQString(work.name);
    const auto noteTaken = [this, id = homework.id, pupil = work.name] {
        store_.run([id, pupil](RecordKeeper& records) { records.closeWork(id, pupil); });
    };
    connect(dialog, &ui::ReceiptDialog::copied, this, noteTaken);
    connect(dialog, &ui::ReceiptDialog::saveWanted, dialog, [dialog, name, receipt, noteTaken] {
        QFileDialog* chooser = ui::saveDialog(tr("Save the receipt"), name, QStringLiteral("txt"), dialog);
        connect(chooser, &QFileDialog::fileSelected, dialog,
                [dialog, receipt, noteTaken](const QString& path) {
                    const Written written = writeAtomically(path, receipt + '\n');
                    if (written) {
                        noteTaken();
                    }
                    dialog->showMessage(
                        written ? ui::Message{tr("Saved as “%1”. Send that file to your teacher.")
                                                  .arg(QFileInfo(path).fileName()),
                                              ui::Tone::Good}
                                : ui::Message{tr("The file could not be written: %1").arg(written.error()),
                                              ui::Tone::Bad});
                });
        chooser->open();
    });
    dialog->open();
}

} // namespace guesswork::desktop
