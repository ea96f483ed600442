#include "app/desktop/worksheets/worksheet.h"

#include "core/words/tasks/anagram.h"
#include "ui/paper/sheets.h"
#include "ui/widgets/strings.h"

#include <QBuffer>
#include <QFontInfo>
#include <QPdfWriter>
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

QString leftOutNote(const std::vector<std::string>& leftOut) {
    QStringList names;
    for (const std::string& word : leftOut) {
        names << ui::toQString(word);
    }
    return names.isEmpty()
               ? QString()
               : Worksheet::tr("These do not fit in a word search: %1").arg(names.join(QStringLiteral(", ")));
}

} // namespace

tl::expected<Worksheet, QString> Worksheet::make(const WorksheetOrder& order, const std::stop_token& stop) {
    // Qt would write pages without a word on them.
    if (QFontInfo(ui::paper::typeface()).family().isEmpty()) {
        return tl::unexpected(tr("No fonts are installed, so nothing can be written."));
    }
    const ui::SheetChoices& choices = order.choices;
    const words::WordList& list = *order.list;
    //: At the foot of each page. The number pairs a sheet with its answer key.
    const QString set = tr("Guesswork, set %1").arg(order.seed);
    const auto document = std::make_shared<ui::paper::Document>(
        choices.paper, choices.kind == ui::SheetKind::Boards ? QStringLiteral("Guesswork") : set,
        choices.pages);
    Random random(order.seed);
    QString shortfall;
    text::Alphabet alphabet = list.alphabet.withDigraphs(order.filter.digraphs);
    alphabet.writing.lowerCase = choices.lowerCase;

    if (choices.kind == ui::SheetKind::Boards) {
        addBoards(*document, choices, alphabet);
    } else if (choices.kind == ui::SheetKind::Puzzles) {
        const auto puzzles = solver::makePuzzles(std::get<memo::Rules>(choices.rules), choices.level,
                                                 choices.count, random, stop);
        if (!puzzles) {
            return tl::unexpected(tooFewPuzzles(puzzles.error()));
        }
        addPuzzles(*document, choices, *puzzles, stop);
    } else {
        words::WordFilter filter = order.filter;
        filter.rules = std::get<hangman::Rules>(choices.rules);
        auto fillIns =
            words::makeFillIns(list, filter.widenedFor(list), choices.level, choices.count, random);
        if (fillIns.empty()) {
            return tl::unexpected(tr("None of the words fits these rules."));
        }
        if (const int found = static_cast<int>(fillIns.size()); found < choices.count) {
            shortfall = tr("The sheet has only %n word(s), since there are no more.", nullptr, found);
        }
        const QString subject = ui::toQString(filter.topic ? list.topics.at(*filter.topic) : list.name);
        if (choices.task == ui::WordTask::WordSearch) {
            const auto [grids, leftOut] =
                words::makeWordSearches(fillIns, alphabet, list.language, choices.level, random);
            shortfall = (shortfall + u' ' + leftOutNote(leftOut)).trimmed();
            if (grids.empty()) {
                return tl::unexpected(leftOutNote(leftOut));
            }
            addWordSearches(*document, choices, grids, alphabet.writing, subject);
        } else {
            if (choices.task == ui::WordTask::Anagrams) {
                words::makeAnagrams(fillIns, list.language, choices.level, random);
            }
            addFillIns(*document, choices, fillIns, alphabet.writing, subject, random);
        }
    }
    return Worksheet{document, shortfall};
}

QString Worksheet::tooFewPuzzles(solver::PuzzleFault fault) {
    return tr("These rules give only %n different puzzle(s). Ask for fewer.", nullptr, fault.found);
}

Seed Worksheet::freshSeed() {
    constexpr int leastOfSixDigits = 100'000;
    return leastOfSixDigits + Random(std::nullopt).below(9 * leastOfSixDigits);
}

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

bool print(const Document& document, QPrinter& printer) {
    printer.setFullPage(true); // The document has its own margins.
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
