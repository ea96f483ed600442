#include "ui/memo/puzzle_scenery.h"

#include "ui/painting/canvas.h"

#include <QPainterPath>

#include <array>

namespace guesswork::ui {
namespace {

/// Land that rises and falls through these heights, from left to right, down to the rounded foot of `area`.
QPainterPath hillsThrough(const QRectF& area, qreal radius, const std::array<qreal, 4>& heights) {
    const qreal step = area.width() / 3;
    QPainterPath land({area.left(), area.bottom() - heights.front()});
    for (std::size_t next = 1; next < heights.size(); ++next) {
        const QPointF from = land.currentPosition();
        const QPointF to(from.x() + step, area.bottom() - heights.at(next));
        land.cubicTo(from + QPointF(step / 2, 0), to - QPointF(step / 2, 0), to);
    }
    const QSizeF corner(2 * radius, 2 * radius);
    land.arcTo({area.bottomRight() - QPointF(2 * radius, 2 * radius), corner}, 0, -90);
    land.arcTo({area.bottomLeft() - QPointF(0, 2 * radius), corner}, 270, -90);
    land.closeSubpath();
    return land;
}

void paintCloud(Canvas& canvas, const QPointF& middle, qreal size) {
    const QColor colour = blend(canvas.theme.sky, canvas.theme.card, 0.8);
    canvas.box({middle - QPointF(size, 0), QSizeF(2 * size, size * 0.7)}, size * 0.35, colour);
    canvas.disc(squareAt(middle + QPointF(-size * 0.3, size * 0.1), size * 0.9), colour);
    canvas.disc(squareAt(middle + QPointF(size * 0.25, 0), size * 1.1), colour);
}

void paintTree(Canvas& canvas, const QPointF& foot, qreal tall) {
    const QColor leaves = blend(canvas.theme.grass, Qt::black, 0.14);
    canvas.box({foot - QPointF(tall * 0.05, tall * 0.5), QSizeF(tall * 0.1, tall * 0.5)}, tall * 0.03,
               canvas.theme.wood);
    for (const QPointF& crown : {QPointF(-0.15, -0.5), QPointF(0.15, -0.52), QPointF(0, -0.76)}) {
        canvas.disc(squareAt(foot + crown * tall, tall * 0.46), leaves);
    }
    for (const QPointF& apple : {QPointF(-0.2, -0.48), QPointF(0.18, -0.58), QPointF(-0.03, -0.8)}) {
        canvas.disc(squareAt(foot + apple * tall, tall * 0.07), canvas.theme.gold);
    }
}

} // namespace

void paintPuzzleScenery(Canvas& canvas, const QRectF& area, qreal ground) {
    const Theme& theme = canvas.theme;
    const qreal radius = canvas.em;
    canvas.box(area, radius, blend(theme.sky, theme.accent, 0.1));
    canvas.fillPath(hillsThrough(area, radius, {ground * 1.5, ground * 1.05, ground * 1.9, ground * 1.4}),
                    blend(theme.grass, theme.sky, 0.5));
    canvas.fillPath(hillsThrough(area, radius, {ground * 0.5, ground * 0.8, ground * 0.55, ground * 1.1}),
                    theme.grass);
    const qreal side = canvas.em * 3.4;
    paintCloud(canvas, area.topLeft() + QPointF(side, side * 1.2), side * 0.62);
    paintCloud(canvas, area.topRight() + QPointF(-side, side * 2.3), side * 0.7);
    paintTree(canvas, area.bottomLeft() + QPointF(side, -ground * 1.3), side * 2);
    paintTree(canvas, area.bottomRight() + QPointF(-side, -ground * 1.2), side * 1.7);
}

} // namespace guesswork::ui
