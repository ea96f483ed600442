#include "app/desktop/worksheets/sheet_delivery.h"

#include "app/desktop/worksheets/printing.h"
#include "app/storage/sheet_store.h"
#include "ui/widgets/strings.h"

#include <QPrintDialog>
#include <QPrinter>

namespace guesswork::desktop {
namespace {

QString sheetEnding() {
    //: The end of the name of a file for pupils, as in "Pets - Word search K472 - worksheet.pdf"
    return QStringLiteral(" - ") + SheetDelivery::tr("worksheet");
}

QString keyPathFor(const QString& path) {
    const QFileInfo file(path);
    QString name = file.completeBaseName();
    if (name.endsWith(sheetEnding())) {
        name.chop(sheetEnding().size());
    }
    //: The end of the name of a file, as in "Pets - Word search K472 - answer key.pdf"
    return file.dir().filePath(QStringLiteral("%1 - %2.pdf").arg(name, SheetDelivery::tr("answer key")));
}

QString fileNameOf(const Worksheet& worksheet) {
    if (!worksheet.sheet) {
        return worksheet.document->title();
    }
    constexpr int longestSubject = 40; // A name has at most 255 bytes.
    const std::u32string whole = ui::toQString(worksheet.sheet->subject).toStdU32String();
    const QString subject = QString::fromStdU32String(whole.substr(0, longestSubject)).trimmed();
    return ((subject.isEmpty() ? QString() : subject + QStringLiteral(" - ")) + worksheet.document->title() +
            u' ' + ui::toQString(worksheet.sheet->label))
        .trimmed();
}

} // namespace

SheetDelivery::SheetDelivery(ui::SheetDialog& dialog) : dialog_(dialog) {
    connect(&dialog, &ui::SheetDialog::printWanted, this,
            [this](ui::Pages pages) { ifLegible([this, pages] { choosePrinter(pages); }); });
    connect(&dialog, &ui::SheetDialog::pdfWanted, this, [this] { ifLegible([this] { chooseFile(); }); });
}

void SheetDelivery::show(Make make) {
    dialog_.showMaking();
    making_.start(std::move(make), [this](const tl::expected<Worksheet, QString>& made) {
        worksheet_ = made.value_or(Worksheet());
        const QString fault = made ? made->unprintable : made.error();
        dialog_.showDocument(worksheet_.document, {(fault + u' ' + worksheet_.shortfall).trimmed(),
                                                   fault.isEmpty() ? ui::Tone::Plain : ui::Tone::Bad});
    });
}

void SheetDelivery::ifLegible(const std::function<void()>& goOn) {
    if (worksheet_.unprintable.isEmpty()) {
        goOn();
    } else {
        ui::askFirst(&dialog_,
                     {tr("A font is missing"), worksheet_.unprintable, tr("Go on anyway"), tr("Not now")},
                     goOn);
    }
}

void SheetDelivery::deliver(const QString& meanwhile,
                            std::function<ui::Message(const ui::paper::Document&)> job) {
    dialog_.showMessage({meanwhile, ui::Tone::Soft});
    // The job never stops early, so closing the dialog waits for it and loses no page.
    delivering_.start(
        [job = std::move(job), worksheet = worksheet_](const std::stop_token&) {
            ui::Message outcome = job(*worksheet.document);
            if (outcome.tone == ui::Tone::Good && worksheet.sheet) {
                if (const auto kept = SheetStore().remember(*worksheet.sheet); !kept) {
                    outcome.text +=
                        u' ' +
                        tr("But it could not be kept among the earlier sheets: %1").arg(kept.error().reason);
                    outcome.tone = ui::Tone::Bad;
                }
            }
            return outcome;
        },
        [this](const ui::Message& outcome) { dialog_.showMessage(outcome); });
}

void SheetDelivery::choosePrinter(ui::Pages pages) {
    const ui::paper::Document wanted = worksheet_.document->only(pages);
    const auto printer = std::make_shared<QPrinter>(QPrinter::HighResolution);
    printer->setDocName(wanted.title());
    printer->setPageSize(wanted.pageSize());
    QPrintDialog* chooser = printDialog(*printer, wanted.pageCount(), &dialog_);
    connect(chooser, &QDialog::accepted, this, [this, printer, pages] {
        deliver(tr("Printing…"), [printer, pages](const ui::paper::Document& document) {
            return print(document.only(pages), *printer)
                       ? ui::Message{tr("The sheet has gone to the printer."), ui::Tone::Good}
                       : ui::Message{
                             tr("The sheet could not be printed. Check the printer, or save it as a PDF."),
                             ui::Tone::Bad};
        });
    });
    chooser->open();
}

void SheetDelivery::chooseFile() {
    const bool inTwo = dialog_.keepsKeyApart() && worksheet_.document->hasKey();
    QFileDialog* chooser =
        ui::saveDialog(tr("Save as PDF"), fileNameOf(worksheet_) + (inTwo ? sheetEnding() : QString()),
                       QStringLiteral("pdf"), &dialog_);
    // Queued, so that a question about the key comes when the chooser has gone.
    connect(
        chooser, &QFileDialog::fileSelected, this,
        [this, inTwo](const QString& path) { inTwo ? saveBoth(path) : save(path, {}); },
        Qt::QueuedConnection);
    chooser->open();
}

void SheetDelivery::saveBoth(const QString& path) {
    const QString keyPath = keyPathFor(path);
    if (!QFileInfo::exists(keyPath)) {
        save(path, keyPath);
        return;
    }
    // The chooser has asked only about the sheet's file.
    ui::askFirst(&dialog_,
                 {tr("Replace the answer key?"),
                  tr("“%1” is in that folder already.").arg(QFileInfo(keyPath).fileName()), tr("Replace it"),
                  tr("Not now")},
                 [this, path, keyPath] { save(path, keyPath); });
}

void SheetDelivery::save(const QString& path, const QString& keyPath) {
    deliver(tr("Saving…"), [path, keyPath](const ui::paper::Document& document) {
        const QString name = QFileInfo(path).fileName();
        // The key goes first, so that a failure never leaves a sheet without one.
        const Written written = keyPath.isEmpty()
                                    ? savePdf(document, path)
                                    : savePdf(document.only(ui::Pages::Key), keyPath).and_then([&] {
                                          return savePdf(document.only(ui::Pages::Sheet), path);
                                      });
        if (!written) {
            return ui::Message{tr("The file could not be written: %1").arg(written.error()), ui::Tone::Bad};
        }
        return ui::Message{keyPath.isEmpty()
                               ? tr("Saved as “%1”.").arg(name)
                               : tr("Saved as “%1” and “%2”.").arg(name, QFileInfo(keyPath).fileName()),
                           ui::Tone::Good};
    });
}

} // namespace guesswork::desktop
