#include "ui/pegs/mark_art.h"

#include "ui/painting/canvas.h"
#include "ui/widgets/panel.h"

namespace guesswork::ui {
namespace {

constexpr QRgb markInk = 0x1B1D24;

void drawDot(Canvas& canvas, const QRectF& rect, memo::Mark mark) {
    const QRectF disc = squareIn(rect);
    if (mark == memo::Mark::None) {
        canvas.icon(inset(disc, disc.width() * 0.05), Icon::Cross, QColor(markInk));
    } else {
        canvas.disc(disc, mark == memo::Mark::Black ? Qt::black : Qt::white, QColor(markInk),
                    std::max(1.2, disc.width() * 0.09));
    }
}

void drawNoMarks(Canvas& canvas, const QRectF& area) {
    canvas.icon(squareAt(area.center(), std::min(canvas.em * 0.8, area.height())), Icon::Minus,
                canvas.theme.softInk);
}

} // namespace

void drawBadge(Canvas& canvas, const QRectF& rect, memo::Mark mark) {
    if (mark != memo::Mark::None) {
        const bool black = mark == memo::Mark::Black;
        canvas.disc(rect, black ? Qt::black : Qt::white, black ? Qt::white : QColor(markInk),
                    std::max(1.2, rect.width() * 0.07));
        canvas.icon(inset(rect, rect.width() * (black ? 0.26 : 0.2)), black ? Icon::Tick : Icon::BothWays,
                    black ? Qt::white : QColor(markInk));
    }
}

void drawLoneMark(Canvas& canvas, const QRectF& rect, memo::Mark mark) {
    canvas.disc(rect, canvas.theme.markTray);
    drawDot(canvas, inset(rect, rect.width() * 0.16), mark);
}

void drawMarkCluster(Canvas& canvas, const QRectF& area, const memo::Marks& marks) {
    constexpr qreal across = 0.6; // From one mark to the next, in marks. Every second one stands lower.
    constexpr qreal down = 0.45;
    const int count = marks.size() - marks.count(memo::Mark::None);
    const QSizeF shape(1.9 + across * (marks.size() - 1), 1.4 + 2 * down);
    const qreal dot =
        std::min({area.width() / shape.width(), area.height() / shape.height(), canvas.em * 1.5});
    canvas.box(centred(area, shape * dot), dot * 0.9, canvas.theme.markTray);
    for (int index = 0; index < count; ++index) {
        const QPointF offset((index - (count - 1) / 2.0) * across,
                             count == 1 ? 0 : down * (index % 2 * 2 - 1));
        drawDot(canvas, squareAt(area.center() + offset * dot, dot), marks[index]);
    }
}

qreal tallyStep(const QSizeF& area, int most, qreal em) {
    return std::min({area.height() * 0.7, area.width() / (most + 0.5), em * 1.6});
}

void drawTally(Canvas& canvas, const QRectF& area, std::span<const memo::Mark> marks, int most) {
    if (marks.empty()) {
        drawNoMarks(canvas, area);
        return;
    }
    const qreal step = tallyStep(area.size(), most, canvas.em);
    QRectF tray = centred(area, QSizeF(static_cast<qreal>(marks.size()) + 0.35, 1.35) * step);
    canvas.box(tray, tray.height() / 2, canvas.theme.markTray);
    takeLeft(tray, step * 0.175);
    for (const memo::Mark mark : marks) {
        drawDot(canvas, squareAt(takeLeft(tray, step).center(), step * 0.86), mark);
    }
}

void drawTallyOf(Canvas& canvas, const QRectF& area, const memo::Marks& marks, memo::Mark kind) {
    drawTally(canvas, area, std::vector(marks.count(kind), kind), marks.size());
}

} // namespace guesswork::ui
