#include "app/desktop/worksheets/worksheets_controller.h"

#include "app/desktop/play/background_job.h"
#include "app/desktop/worksheets/worksheet.h"
#include "ui/paper/worksheet_dialog.h"
#include "ui/widgets/dialog.h"

#include <QPrintDialog>
#include <QPrinter>

namespace guesswork::desktop {
namespace {

using ui::WorksheetDialog;

/// Makes the sheet that the dialog asks for, and prints or saves it. The dialog owns it.
class WorksheetsController : public QObject {
    Q_DECLARE_TR_FUNCTIONS(WorksheetsController)
public:
    WorksheetsController(WorksheetDialog& dialog, WorksheetOrder order);

private:
    void make();
    void choosePrinter();
    void chooseFile();
    void save(const QString& path);
    /// Runs `job` off the window's thread, and shows the message that it returns.
    template <typename Job>
    void deliver(const QString& meanwhile, Job job);

    WorksheetDialog& dialog_;
    WorksheetOrder order_;
    std::shared_ptr<const ui::paper::Document> document_;
    BackgroundJob making_;
    BackgroundJob delivering_;
};

WorksheetsController::WorksheetsController(WorksheetDialog& dialog, WorksheetOrder order)
    : QObject(&dialog), dialog_(dialog), order_(std::move(order)) {
    connect(&dialog, &WorksheetDialog::choicesChanged, this, &WorksheetsController::make);
    connect(&dialog, &WorksheetDialog::anotherWanted, this, [this] {
        order_.seed = Worksheet::freshSeed();
        make();
    });
    connect(&dialog, &WorksheetDialog::printWanted, this, &WorksheetsController::choosePrinter);
    connect(&dialog, &WorksheetDialog::pdfWanted, this, &WorksheetsController::chooseFile);
    make();
}

void WorksheetsController::make() {
    order_.choices = dialog_.choices();
    dialog_.showMaking();
    making_.start([order = order_](const std::stop_token& stop) { return Worksheet::make(order, stop); },
                  [this](const tl::expected<Worksheet, QString>& sheet) {
                      document_ = sheet ? sheet->document : nullptr;
                      dialog_.showDocument(document_, sheet ? ui::Message{sheet->shortfall}
                                                            : ui::Message{sheet.error(), ui::Tone::Bad});
                  });
}

template <typename Job>
void WorksheetsController::deliver(const QString& meanwhile, Job job) {
    dialog_.showMessage({meanwhile, ui::Tone::Soft});
    // The job never stops early, so closing the dialog waits for it and loses no page.
    delivering_.start([job = std::move(job)](const std::stop_token&) { return job(); },
                      [this](const ui::Message& outcome) { dialog_.showMessage(outcome); });
}

void WorksheetsController::choosePrinter() {
    const auto printer = std::make_shared<QPrinter>(QPrinter::HighResolution);
    printer->setDocName(document_->title());
    printer->setPageSize(document_->pageSize());
    auto* chooser = new QPrintDialog(printer.get(), &dialog_);
    chooser->setMinMax(1, document_->pageCount());
    connect(chooser, &QDialog::finished, chooser, &QObject::deleteLater);
    connect(chooser, &QDialog::accepted, this, [this, printer] {
        deliver(tr("Printing…"), [printer, document = document_] {
            return print(*document, *printer)
                       ? ui::Message{tr("The sheet has gone to the printer."), ui::Tone::Good}
                       : ui::Message{
                             tr("The sheet could not be printed. Check the printer, or save it as a PDF."),
                             ui::Tone::Bad};
        });
    });
    chooser->open();
}

void WorksheetsController::chooseFile() {
    QFileDialog* chooser =
        ui::saveDialog(tr("Save as PDF"), document_->title(), QStringLiteral("pdf"), &dialog_);
    connect(chooser, &QFileDialog::fileSelected, this, &WorksheetsController::save);
    chooser->open();
}

void WorksheetsController::save(const QString& path) {
    deliver(tr("Saving…"), [path, document = document_] {
        const Written written = savePdf(*document, path);
        return written
                   ? ui::Message{tr("Saved as “%1”.").arg(QFileInfo(path).fileName()), ui::Tone::Good}
                   : ui::Message{tr("The file could not be written: %1").arg(written.error()), ui::Tone::Bad};
    });
}

} // namespace

WorksheetSources sourcesOf(const ThreeBoards& boards) {
    WorksheetSources inPlay{boards.inView,
                            std::get<memo::Rules>(boards.boards.at(boards.memoInView).game().rulesInForce()),
                            {},
                            boards.hangman().list(),
                            boards.hangman().filter(),
                            boards.boards.at(BoardId::Hangman).preferences.lowerCase};
    for (const auto& [id, board] : boards.boards) {
        inPlay.rules.push_back(board.game().rulesInForce());
    }
    return inPlay;
}

void openWorksheets(QWidget& window, WorksheetSources sources) {
    ui::SheetChoices first;
    first.kind = isMemo(sources.inView) ? ui::SheetKind::Puzzles : ui::SheetKind::Words;
    first.rules = isMemo(sources.inView) ? sources.memoRules : sources.rules.front();
    first.count = ui::usualCount(first.kind, *sources.list);
    first.paper = ui::paper::usualPaper();
    first.picture = ui::displayOptionsOf(&window).picture;
    first.lowerCase = sources.lowerCase;

    auto* dialog = new WorksheetDialog(first, sources.rules, *sources.list, &window);
    new WorksheetsController(*dialog,
                             {first, Worksheet::freshSeed(), std::move(sources.list), sources.filter});
    dialog->open();
}

} // namespace guesswork::desktop
