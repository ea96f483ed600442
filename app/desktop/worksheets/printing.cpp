#include "app/desktop/worksheets/printing.h"

#include <QBuffer>
#include <QLineEdit>
#include <QPdfWriter>
#include <QPrintDialog>
#include <QPrintEngine>
#include <QPrinter>

namespace guesswork::desktop {
namespace {

using ui::paper::Document;

QList<int> pagesIn(const Document& document, const QPageRanges& ranges) {
    QList<int> pages;
    for (int page = 0; page < document.pageCount(); ++page) {
        if (ranges.isEmpty() || ranges.contains(page + 1)) {
            pages << page;
        }
    }
    return pages;
}

bool paintPages(const Document& document, const QList<int>& pages, QPagedPaintDevice& device) {
    ui::Canvas canvas(&device, ui::paper::inkOnly(), ui::paper::bodyText);
    for (qsizetype index = 0; index < pages.size(); ++index) {
        if (!canvas.isActive() || (index > 0 && !device.newPage())) {
            return false;
        }
        document.paint(canvas, pages[index], QRectF(0, 0, device.width(), device.height()));
    }
    return canvas.end();
}

/// Qt's dialog gives what is typed under "Pages" both to the program and to CUPS, which would then pick from
/// the pages that are already picked. The options for CUPS have no public key.
void keepRangesFromCups(const QPrinter& printer) {
    constexpr auto cupsOptions = static_cast<QPrintEngine::PrintEnginePropertyKey>(0xFE00);
    QStringList namesAndValues = printer.printEngine()->property(cupsOptions).toStringList();
    if (const qsizetype name = namesAndValues.indexOf(u"page-ranges"); name >= 0) {
        namesAndValues.remove(name, 2);
        printer.printEngine()->setProperty(cupsOptions, namesAndValues);
    }
}

} // namespace

Written savePdf(const Document& document, const QString& path) {
    // QPdfWriter does not report a failed write, so it writes to memory.
    QBuffer pdf;
    pdf.open(QIODevice::WriteOnly);
    QPdfWriter writer(&pdf);
    writer.setTitle(document.title());
    writer.setCreator(QStringLiteral("Guesswork"));
    writer.setPageLayout({document.pageSize(), QPageLayout::Portrait, {}});
    paintPages(document, pagesIn(document, {}), writer);

    return writeAtomically(path, {pdf.data().constData(), static_cast<std::size_t>(pdf.size())});
}

QPrintDialog* printDialog(QPrinter& printer, int pages, QWidget* parent) {
    auto* dialog = new QPrintDialog(&printer, parent);
    dialog->setMinMax(1, pages);
    QObject::connect(dialog, &QDialog::finished, dialog, &QObject::deleteLater);
    // On Linux, Qt 6.4 checks the printer's ranges before it has set them, and so refuses whatever is typed.
    if (const auto* typed = dialog->findChild<QLineEdit*>(QStringLiteral("pagesLineEdit"))) {
        QObject::connect(typed, &QLineEdit::textChanged, dialog, [&printer](const QString& ranges) {
            printer.setPageRanges(QPageRanges::fromString(ranges));
        });
    }
    return dialog;
}

bool print(const Document& document, QPrinter& printer) {
    printer.setFullPage(true); // The document has its own margins.
    keepRangesFromCups(printer);
    QList<int> pages = pagesIn(document, printer.pageRanges());
    if (printer.pageOrder() == QPrinter::LastPageFirst) {
        std::ranges::reverse(pages);
    }
    const int copies = printer.supportsMultipleCopies() ? 1 : printer.copyCount();
    QList<int> run;
    for (qsizetype index = 0; index < pages.size() * copies; ++index) {
        run << pages[printer.collateCopies() ? index % pages.size() : index / copies];
    }
    return !run.isEmpty() && paintPages(document, run, printer) && printer.printerState() != QPrinter::Error;
}

} // namespace guesswork::desktop
