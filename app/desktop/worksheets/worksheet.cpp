#include "app/desktop/worksheets/worksheet.h"

#include "ui/paper/sheets.h"
#include "ui/widgets/strings.h"

#include <QFontInfo>

namespace guesswork::desktop {
namespace {

QString leftOutNote(const std::vector<std::string>& leftOut) {
    QStringList names;
    for (const std::string& word : leftOut) {
        names << ui::toQString(word);
    }
    return names.isEmpty()
               ? QString()
               : Worksheet::tr("These do not fit in a word search: %1").arg(names.join(QStringLiteral(", ")));
}

/// The screen cannot show them either, so each has its number too.
QString unprintableNote(const QList<char32_t>& characters) {
    constexpr int mostNamed = 3;
    QStringList names;
    for (const char32_t each : characters.mid(0, mostNamed)) {
        names << QString::fromUcs4(&each, 1) + QString::asprintf(" (U+%04X)", static_cast<unsigned>(each));
    }
    if (characters.size() > mostNamed) {
        names << QStringLiteral("…");
    }
    return names.isEmpty() ? QString()
                           : Worksheet::tr("Some characters would print as boxes, since no font on this "
                                           "computer has them: %1. Install a font that does.")
                                 .arg(names.join(QStringLiteral(", ")));
}

/// Without a font, Qt would write pages without a word on them.
tl::expected<void, QString> checkFonts() {
    if (QFontInfo(ui::paper::typeface()).family().isEmpty()) {
        return tl::unexpected(Worksheet::tr("No fonts are installed, so nothing can be written."));
    }
    return {};
}

} // namespace

tl::expected<Worksheet, QString> Worksheet::make(const sheets::Order& order, const std::stop_token& stop) {
    auto made = sheets::makeSheet(order, stop);
    if (!made) {
        return tl::unexpected(tooFewPuzzles(made.error()));
    }
    QString shortfall = leftOutNote(made->leftOut);
    if (order.choices.kind == ui::SheetKind::Words) {
        const int found = static_cast<int>(made->sheet.words.size());
        if (found == 0) {
            return tl::unexpected(tr("None of the words fits these rules."));
        }
        if (order.choices.task == ui::WordTask::WordSearch && made->sheet.searches.empty()) {
            return tl::unexpected(shortfall);
        }
        if (found < order.choices.count) {
            shortfall.prepend(tr("The sheet has only %n word(s), since there are no more.", nullptr, found) +
                              u' ');
        }
    }
    return of(std::move(made->sheet), stop).map([&shortfall](Worksheet worksheet) {
        worksheet.shortfall = shortfall.trimmed();
        return worksheet;
    });
}

tl::expected<Worksheet, QString> Worksheet::of(sheets::Sheet sheet, const std::stop_token& stop) {
    if (const auto fonts = checkFonts(); !fonts) {
        return tl::unexpected(fonts.error());
    }
    const auto shared = std::make_shared<const sheets::Sheet>(std::move(sheet));
    return Worksheet{shared,
                     std::make_shared<const ui::paper::Document>(ui::paper::documentOf(*shared, stop)),
                     unprintableNote(ui::paper::unprintableIn(*shared))};
}

tl::expected<Worksheet, QString> Worksheet::ofPage(const ui::paper::Document& page, const QString& typed) {
    return checkFonts().map([&] {
        return Worksheet{nullptr, std::make_shared<const ui::paper::Document>(page),
                         unprintableNote(ui::paper::unprintableIn(typed))};
    });
}

QString Worksheet::tooFewPuzzles(solver::PuzzleFault fault) {
    return tr("These rules give only %n different puzzle(s). Ask for fewer.", nullptr, fault.found);
}

Seed Worksheet::freshSeed() {
    constexpr int leastOfSixDigits = 100'000;
    return leastOfSixDigits + Random(std::nullopt).below(9 * leastOfSixDigits);
}

} // namespace guesswork::desktop
