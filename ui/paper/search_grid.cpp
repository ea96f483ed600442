#include "ui/paper/search_grid.h"

#include "ui/widgets/strings.h"

#include <QPainterPath>

namespace guesswork::ui::paper {

Part searchGrid(const words::WordSearch& search, const text::Writing& writing, bool ringed,
                const QSizeF& room) {
    const int side = static_cast<int>(search.rows.size());
    const qreal whole = std::min(room.width(), room.height());
    const qreal step = (whole - 2 * cardPadding) / side;
    return {whole, [=](Canvas& canvas, const QRectF& rect) {
                const QRectF area =
                    drawFrame(canvas, {rect.center().x() - whole / 2, rect.top(), whole, whole});
                const auto centreOf = [&](words::WordSearch::Cell cell) {
                    const int column = writing.rightToLeft ? side - 1 - cell.column : cell.column;
                    return area.topLeft() + QPointF(column + 0.5, cell.row + 0.5) * step;
                };
                for (const auto& hidden : std::span(search.words).first(ringed ? search.words.size() : 0)) {
                    QPainterPath line(centreOf(hidden.first));
                    line.lineTo(centreOf(hidden.last));
                    canvas.strokePath(QPainterPathStroker(roundPen(Qt::black, step * 0.8)).createStroke(line),
                                      roundPen(Qt::black, thinLine));
                }
                canvas.setFont(typeface(bodyText, QFont::Normal, toQString(search.rows.front().front())));
                for (int cell = 0; cell < side * side; ++cell) {
                    canvas.glyph(squareAt(centreOf({cell / side, cell % side}), step * 0.9),
                                 toQString(writing.shown(search.rows[cell / side][cell % side])),
                                 {step * (writing.lowerCase ? 0.6 : 0.54), Qt::black, QFont::Normal});
                }
            }};
}

} // namespace guesswork::ui::paper
