#include "app/desktop/homework/marking.h"

#include "app/desktop/homework/setting.h"
#include "app/storage/files.h"
#include "core/words/reading/reading.h"
#include "ui/homework/homework_text.h"
#include "ui/homework/marking_dialog.h"
#include "ui/words/list_text.h"

namespace guesswork::desktop {
namespace {

using ui::MarkingDialog;

/// The files that marking reads and writes.
class HomeworkMarker {
    Q_DECLARE_TR_FUNCTIONS(HomeworkMarker)
public:
    static void chooseHomework(QWidget& window);

private:
    static void open(QWidget& window, const QString& path);
    static void readFile(MarkingDialog& dialog, const QString& path);
    static void chooseFiles(MarkingDialog& dialog);
    static void exportMarks(MarkingDialog& dialog);
};

void HomeworkMarker::chooseHomework(QWidget& window) {
    QFileDialog* chooser = ui::fileDialog(tr("Which homework do you want to mark?"), &window);
    chooser->setFileMode(QFileDialog::ExistingFile);
    chooser->setNameFilters(
        {tr("Homework") + QStringLiteral(" (*.guesswork)"), tr("All files") + QStringLiteral(" (*)")});
    QObject::connect(
        chooser, &QFileDialog::fileSelected, &window, [&window](const QString& path) { open(window, path); },
        Qt::QueuedConnection);
    chooser->open();
}

void HomeworkMarker::open(QWidget& window, const QString& path) {
    auto homework = loadHomework(path);
    if (!homework) {
        ui::tell(&window, tr("That did not work"), homework.error());
        return;
    }
    auto* dialog = new MarkingDialog(std::move(*homework), &window);
    QObject::connect(dialog, &MarkingDialog::fileDropped, dialog,
                     [dialog](const QString& file) { readFile(*dialog, file); });
    QObject::connect(dialog, &MarkingDialog::filesWanted, dialog, [dialog] { chooseFiles(*dialog); });
    QObject::connect(dialog, &MarkingDialog::exportWanted, dialog, [dialog] { exportMarks(*dialog); });
    dialog->open();
}

void HomeworkMarker::readFile(MarkingDialog& dialog, const QString& path) {
    const QString name = QFileInfo(path).fileName();
    const auto text = words::bytesOf(toPath(path));
    text ? dialog.read(*text, name)
         : dialog.report(name + QStringLiteral(": ") + ui::ListText::fault(text.error()));
}

void HomeworkMarker::chooseFiles(MarkingDialog& dialog) {
    QFileDialog* chooser = ui::fileDialog(tr("Open receipts"), &dialog);
    chooser->setFileMode(QFileDialog::ExistingFiles);
    QObject::connect(chooser, &QFileDialog::filesSelected, &dialog, [&dialog](const QStringList& paths) {
        for (const QString& path : paths) {
            readFile(dialog, path);
        }
    });
    chooser->open();
}

void HomeworkMarker::exportMarks(MarkingDialog& dialog) {
    QFileDialog* chooser =
        ui::saveDialog(tr("Export as CSV"), ui::HomeworkText::title(dialog.marking().homework().title),
                       QStringLiteral("csv"), &dialog);
    QObject::connect(chooser, &QFileDialog::fileSelected, &dialog, [&dialog](const QString& path) {
        // Without the byte order mark, Excel misreads the accents in names.
        const Written written = writeAtomically(path, "\uFEFF" + dialog.marking().toCsv("\r\n"));
        dialog.showMessage(
            written
                ? ui::Message{tr("Saved as “%1”.").arg(QFileInfo(path).fileName()), ui::Tone::Good}
                : ui::Message{tr("The file could not be written: %1").arg(written.error()), ui::Tone::Bad});
    });
    chooser->open();
}

} // namespace

void markHomework(QWidget& window) {
    HomeworkMarker::chooseHomework(window);
}

} // namespace guesswork::desktop
