#include "ui/statistics/wins_chart.h"

#include "ui/widgets/placing.h"

#include <QLocale>

#include <array>
#include <cmath>

namespace guesswork::ui {
namespace {

/// For Memo, every row of the board. Words have no such limit, so use the range of the recorded wins.
Range guessesShown(const Record& record) {
    if (const auto* rules = std::get_if<memo::Rules>(&record.rules)) {
        return {1, rules->rows};
    }
    constexpr int fewestColumns = 5;
    std::map<int, int> either = record.unaided.winsByGuesses;
    either.insert(record.hinted.winsByGuesses.begin(), record.hinted.winsByGuesses.end());
    const int least = either.begin()->first;
    return {least, std::max(either.rbegin()->first, least + fewestColumns - 1)};
}

int winsIn(const Tally& tally, Range column) {
    int sum = 0;
    for (const auto& [guesses, wins] : tally.winsByGuesses) {
        sum += column.contains(guesses) ? wins : 0;
    }
    return sum;
}

int mostWins(const Record& record, const std::vector<Range>& columns) {
    int most = 1;
    for (const Range column : columns) {
        most = std::max({most, winsIn(record.unaided, column), winsIn(record.hinted, column)});
    }
    return most;
}

QString labelOf(Range column) {
    return column.least == column.most ? QString::number(column.least)
                                       : QStringLiteral("%1–%2").arg(column.least).arg(column.most);
}

/// As many columns as fit with their labels and counts.
std::vector<Range> columnsFor(const Canvas& canvas, qreal width, const Record& record) {
    const QFontMetricsF metrics(sizedFont(canvas.font(), canvas.em, QFont::DemiBold));
    const Range all = guessesShown(record);
    for (int step = 1;; ++step) {
        std::vector<Range> columns;
        qreal widest = 0;
        for (int least = all.least; least <= all.most; least += step) {
            columns.push_back({least, std::min(least + step - 1, all.most)});
            widest = std::max(widest, metrics.horizontalAdvance(labelOf(columns.back())));
        }
        // The highest count may not be the widest, so measure it with every digit replaced by zero.
        QString count = QLocale().toString(mostWins(record, columns));
        widest = std::max(widest, metrics.horizontalAdvance(count.fill(u'0')));
        if (columns.size() == 1 || (widest + canvas.em * 0.3) * static_cast<qreal>(columns.size()) <= width) {
            return columns;
        }
    }
}

} // namespace

void drawWinsChart(Canvas& canvas, const QRectF& area, const Tally& tally, const Record& record,
                   const QColor& colour) {
    const qreal em = canvas.em;
    const qreal line = std::ceil(em * 1.3);
    const std::vector<Range> columns = columnsFor(canvas, area.width(), record);
    const qreal width = area.width() / static_cast<qreal>(columns.size());
    const qreal heightOfWin = std::max(0.0, area.height() - 2 * line - em * 0.2) / mostWins(record, columns);
    QRectF rest = area;
    for (const Range column : columns) {
        QRectF cell = takeLeft(rest, width);
        canvas.text(takeBottom(cell, line, em * 0.2), labelOf(column), {em, canvas.theme.ink, QFont::Normal});
        const int wins = winsIn(tally, column);
        // A minimum height keeps a single win among hundreds visible.
        const QRectF bar = takeBottom(cell, std::max(em * 0.15, heightOfWin * wins));
        canvas.box(centred(bar, {std::min(width * 0.76, em * 3), bar.height()}),
                   std::min(em * 0.25, bar.height() / 2),
                   wins > 0 ? blend(colour, canvas.theme.card, 0.2) : canvas.theme.line);
        if (wins > 0) {
            canvas.text(takeBottom(cell, line), QLocale().toString(wins), {em, colour, QFont::DemiBold});
        }
    }
}

void drawEmptyChart(Canvas& canvas, const QRectF& area, const QString& text) {
    const qreal em = canvas.em;
    constexpr std::array shares{0.3, 0.65, 1.0, 0.55, 0.25};
    QRectF middle = centred(area, {std::min(area.width(), em * 20), std::min(area.height(), em * 9)});
    canvas.text(
        takeBottom(middle, em * 4, em * 0.7), text,
        {em, canvas.theme.softInk, QFont::Normal, Qt::AlignHCenter | Qt::AlignTop | Qt::TextWordWrap});
    QRectF bars = centred(middle, {em * 1.8 * shares.size(), middle.height()});
    for (const qreal share : shares) {
        QRectF cell = takeLeft(bars, em * 1.8).adjusted(em * 0.2, 0, -em * 0.2, 0);
        canvas.box(takeBottom(cell, cell.height() * share), em * 0.25, canvas.theme.hollow,
                   canvas.theme.line);
    }
}

} // namespace guesswork::ui
