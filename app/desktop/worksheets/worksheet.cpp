#include "app/desktop/worksheets/worksheet.h"

#include "ui/paper/sheets.h"
#include "ui/widgets/strings.h"

#include <QFontInfo>

namespace guesswork::desktop {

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
        choices.paper, choices.kind == ui::SheetKind::Boards ? QStringLiteral("Guesswork") : set);
    Random random(order.seed);
    QString shortfall;

    if (choices.kind == ui::SheetKind::Boards) {
        addBoards(*document, choices, list.alphabet);
    } else if (choices.kind == ui::SheetKind::Puzzles) {
        const auto puzzles = solver::makePuzzles(std::get<memo::Rules>(choices.rules), choices.level,
                                                 choices.count, random, stop);
        if (!puzzles) {
            return tl::unexpected(tr("These rules give only %n different puzzle(s). Ask for fewer.", nullptr,
                                     puzzles.error().found));
        }
        addPuzzles(*document, choices, *puzzles);
    } else {
        const auto fillIns =
            words::makeFillIns(words::entriesFor(list, std::get<hangman::Rules>(choices.rules), order.topic),
                               list.alphabet, choices.level, choices.count, random);
        if (fillIns.empty()) {
            return tl::unexpected(tr("None of the words fits these rules."));
        }
        if (const int found = static_cast<int>(fillIns.size()); found < choices.count) {
            shortfall = tr("The sheet has only %n word(s), since there are no more.", nullptr, found);
        }
        addFillIns(*document, choices, fillIns,
                   ui::toQString(order.topic ? list.topics.at(*order.topic) : list.name));
    }
    return Worksheet{document, shortfall};
}

Seed Worksheet::freshSeed() {
    constexpr int leastOfSixDigits = 100'000;
    return leastOfSixDigits + Random(std::nullopt).below(9 * leastOfSixDigits);
}

} // namespace guesswork::desktop
