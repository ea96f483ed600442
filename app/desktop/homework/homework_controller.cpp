#include "app/desktop/homework/homework_controller.h"

#include "app/desktop/homework/setting.h"
#include "app/storage/settings.h"
#include "core/formats/homework/receipt.h"
#include "ui/homework/homework_text.h"
#include "ui/homework/receipt_dialog.h"
#include "ui/widgets/strings.h"
#include "ui/window/main_window.h"

namespace guesswork::desktop {

using ui::HomeworkText;

HomeworkController::HomeworkController(ui::MainWindow& window, PlayController& play, Settings& settings)
    : window_(window), play_(play), settings_(settings) {
    connect(&window, &ui::MainWindow::homeworkLeft, this, &HomeworkController::leave);
    connect(&play, &PlayController::changed, this, &HomeworkController::keepMoves);
    connect(&play, &PlayController::receiptWanted, this, &HomeworkController::showReceipt);
}

void HomeworkController::open(const QString& path) {
    const auto homework = loadHomework(path);
    if (!homework) {
        ui::tell(&window_, tr("That did not work"), homework.error());
        return;
    }
    ui::askName(&window_,
                {HomeworkText::title(homework->title), HomeworkText::welcome(*homework), tr("Start"),
                 homework::longestName, settings_.pupilName()},
                [this, homework](const QString& name) {
                    settings_.setPupilName(name);
                    start(*homework, homework::pupilName(name.toStdString()));
                });
}

void HomeworkController::start(const homework::Homework& homework, const std::string& pupil) {
    leave();
    if (store_.emplace(homework, pupil).isOpenElsewhere()) {
        store_.reset();
        ui::tell(&window_, HomeworkText::title(homework.title),
                 tr("You have this homework open in another window. Go on there."));
        return;
    }
    const auto work = store_->load(homework);
    if (!work) {
        window_.showNotice(tr("Your earlier moves could not be read, so this homework starts again."),
                           setAside(store_->path()).value_or(store_->path()));
    }
    kept_ = work.value_or(homework::Work{pupil, {}});
    kept_.tries.resize(homework.size());
    play_.startHomework(homework, kept_);
    if (play_.assignment()->isFinished()) {
        QMetaObject::invokeMethod(this, &HomeworkController::showReceipt, Qt::QueuedConnection);
    }
}

void HomeworkController::leave() {
    if (store_) {
        store_.reset();
        play_.leaveHomework();
        window_.showHomework(std::nullopt);
    }
}

void HomeworkController::keepMoves() {
    const auto& assignment = play_.assignment();
    if (!assignment) {
        return;
    }
    window_.showHomework(
        HomeworkText::caption(assignment->homework(), assignment->work().name, assignment->item()));
    if (std::exchange(kept_, assignment->work()) == assignment->work()) {
        return;
    }
    if (const Written written = store_->save(assignment->homework(), kept_);
        !written && !std::exchange(toldOfFailure_, true)) {
        window_.showNotice(tr("Your homework cannot be saved. Finish it before you close the window."),
                           written.error());
    }
}

void HomeworkController::showReceipt() {
    if (!play_.assignment()) {
        return;
    }
    const homework::Homework& homework = play_.assignment()->homework();
    const std::string receipt = toReceipt(homework, kept_);
    auto* dialog = new ui::ReceiptDialog(ui::toQString(receipt), mark(homework, kept_).value().solved(),
                                         homework.size(), &window_);
    const QString name =
        HomeworkText::title(homework.title) + QStringLiteral(" - ") + ui::toQString(kept_.name);
    connect(dialog, &ui::ReceiptDialog::saveWanted, dialog, [dialog, name, receipt] {
        QFileDialog* chooser = ui::saveDialog(tr("Save the receipt"), name, QStringLiteral("txt"), dialog);
        connect(chooser, &QFileDialog::fileSelected, dialog, [dialog, receipt](const QString& path) {
            const Written written = writeAtomically(path, receipt + '\n');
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
