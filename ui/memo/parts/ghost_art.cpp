#include "ui/memo/parts/ghost_art.h"

#include "ui/painting/canvas.h"
#include "ui/pegs/mark_art.h"
#include "ui/widgets/panel.h"

#include <algorithm>

namespace guesswork::ui {
namespace {

void drawEquality(Canvas& canvas, const QRectF& area, bool isEqual, const QColor& colour) {
    const QRectF sign = squareAt(area.center(), area.width() * 0.62);
    canvas.setPen(roundPen(colour, std::max(1.5, sign.width() * 0.17)));
    for (const qreal level : {0.3, 0.7}) {
        const qreal y = sign.top() + sign.height() * level;
        canvas.drawLine(QPointF(sign.left(), y), QPointF(sign.right(), y));
    }
    if (!isEqual) {
        const QPointF lean(sign.width() * 0.25, -sign.height() * 0.65);
        canvas.drawLine(sign.center() - lean, sign.center() + lean);
    }
}

void drawGhostMark(Canvas& canvas, const QRectF& disc, std::optional<memo::Mark> mark, bool isByPlace) {
    if (mark == memo::Mark::None) {
        canvas.icon(inset(disc, disc.width() * 0.15), Icon::Minus, Qt::black);
        return;
    }
    if (mark && isByPlace) { // As on the row's own pegs.
        drawBadge(canvas, disc, *mark);
        return;
    }
    canvas.disc(disc, mark == memo::Mark::Black ? Qt::black : Qt::white, Qt::black,
                std::max(1.2, disc.width() * 0.09));
    if (!mark) {
        canvas.setPen(Qt::NoPen);
        canvas.setBrush(Qt::black);
        canvas.drawPie(disc, 90 * 16, 180 * 16);
    }
}

} // namespace

void drawDashedBox(Canvas& canvas, const QRectF& rect, qreal radius, const QColor& fill,
                   const QColor& outline) {
    const qreal width = canvas.em * 0.14;
    canvas.setPen(QPen(outline, width, Qt::DashLine));
    canvas.setBrush(fill);
    canvas.drawRoundedRect(inset(rect, width / 2), radius, radius);
}

void drawGhostMarks(Canvas& canvas, QRectF area, const GhostMarks& ghost, const memo::Rules& rules) {
    const QColor colour = ghost.agree ? canvas.theme.good : canvas.theme.bad;
    drawEquality(canvas, takeLeft(area, std::min(canvas.em * 1.3, area.width() * 0.26)), ghost.agree, colour);
    const bool isHeap = rules.marking == memo::Marking::Counts;
    const qreal across = isHeap ? 0.6 : 1.1; // From one mark to the next, in marks.
    const qreal down = isHeap ? 0.45 : 0;
    const QSizeF shape(1.9 + across * (rules.pegs - 1), 1.6 + 2 * down);
    const qreal dot =
        std::min({area.width() / shape.width(), area.height() / shape.height(), canvas.em * 1.5});
    drawDashedBox(canvas, centred(area, shape * dot), dot * 0.8, canvas.theme.markTray, colour);
    const auto count = static_cast<int>(ghost.marks.size());
    for (int index = 0; index < count; ++index) {
        const QPointF offset((index - (count - 1) / 2.0) * across,
                             count == 1 ? 0 : down * (index % 2 * 2 - 1));
        drawGhostMark(canvas, squareAt(area.center() + offset * dot, dot), ghost.marks[index], !isHeap);
    }
}

} // namespace guesswork::ui
