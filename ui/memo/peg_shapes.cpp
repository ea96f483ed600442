#include "ui/memo/peg_shapes.h"

#include <QLineF>
#include <QTransform>

#include <array>

// Each shape is made in a square from -1 to 1.
namespace guesswork::ui {
namespace {

QPainterPath polygon(const QPolygonF& corners) {
    QPainterPath path;
    path.addPolygon(corners);
    path.closeSubpath();
    return path;
}

/// `right` runs from the top down, and the left half is its mirror image.
QPainterPath symmetric(QPolygonF right) {
    for (qsizetype corner = right.size() - 1; corner >= 0; --corner) {
        right << QPointF(-right[corner].x(), right[corner].y());
    }
    return polygon(right);
}

QPainterPath star() {
    QPolygonF corners;
    for (int corner = 0; corner < 10; ++corner) {
        corners << QLineF::fromPolar(corner % 2 == 0 ? 1.08 : 0.6, 90 + 36 * corner).p2() + QPointF(0, 0.08);
    }
    return polygon(corners);
}

QPainterPath circle() {
    QPainterPath path;
    path.addEllipse(QPointF(), 0.94, 0.94);
    return path;
}

QPainterPath heart() {
    QPainterPath path({0, 0.98});
    path.cubicTo(-1.75, -0.2, -0.65, -1.35, 0, -0.66);
    path.cubicTo(0.65, -1.35, 1.75, -0.2, 0, 0.98);
    return path;
}

QPainterPath dome() {
    QPainterPath path({1, 0.68});
    path.arcTo(QRectF(-1, -0.72, 2, 2.4), 0, 180);
    path.lineTo(-1, 0.68);
    path.closeSubpath();
    return path;
}

} // namespace

PegShape pegShape(memo::Symbol symbol, const QRectF& square) {
    static const std::array<PegShape, memo::symbolsRange.most> shapes{{
        {star(), {0, 0.08}},
        {circle(), {}},
        {heart(), {0, -0.02}},
        {symmetric({{0.84, -0.84}, {0.84, 0.84}}), {}},      // square
        {symmetric({{0, -1}, {1.04, 0.88}}), {0, 0.3}},      // triangle
        {symmetric({{0, -1.04}, {1.04, 0}, {0, 1.04}}), {}}, // diamond
        {symmetric({{0.45, -1}, {0.45, -0.45}, {1, -0.45}, {1, 0.45}, {0.45, 0.45}, {0.45, 1}}), {}}, // cross
        {symmetric({{1.04, -0.88}, {0, 1}}), {0, -0.3}}, // triangle on its tip
        {dome(), {0, 0.04}},
        {symmetric({{0.92, -0.9}, {0.5, 0}, {0.92, 0.9}}), {}}, // hourglass
    }};
    const qreal half = square.width() / 2;
    const QTransform place(half, 0, 0, half, square.center().x(), square.center().y());
    return {place.map(shapes.at(symbol).outline), place.map(shapes.at(symbol).middle)};
}

} // namespace guesswork::ui
