#include "ui/painting/sketch.h"

#include <QLineF>

#include <algorithm>
#include <cmath>

namespace guesswork::ui {
namespace {

/// Catmull-Rom, with handles in proportion to each stretch, so that close points make no loops.
QPainterPath spline(const QPolygonF& points, bool closed) {
    const qsizetype count = points.size();
    const auto at = [&](qsizetype index) {
        return points[closed ? (index + count) % count : std::clamp<qsizetype>(index, 0, count - 1)];
    };
    const auto handle = [](const QPointF& behind, const QPointF& here, const QPointF& ahead) {
        const qreal chord = QLineF(behind, ahead).length();
        const qreal forth = QLineF(here, ahead).length();
        return behind == here || chord == 0 ? here : here + (ahead - behind) * (forth / chord * 0.37);
    };
    QPainterPath path(points.first());
    for (qsizetype index = 0; index < (closed ? count : count - 1); ++index) {
        path.cubicTo(handle(at(index - 1), at(index), at(index + 1)),
                     handle(at(index + 2), at(index + 1), at(index)), at(index + 1));
    }
    if (closed) {
        path.closeSubpath();
    }
    return path;
}

} // namespace

QPainterPath curveThrough(const QPolygonF& points) {
    return spline(points, false);
}

QPainterPath blobThrough(const QPolygonF& points) {
    return spline(points, true);
}

QPainterPath facetThrough(const QPolygonF& corners) {
    QPainterPath path;
    path.addPolygon(corners);
    path.closeSubpath();
    return path;
}

QPainterPath ovalAt(const QPointF& centre, qreal across, qreal down) {
    QPainterPath path;
    path.addEllipse(centre, across, down);
    return path;
}

QPainterPath leafBetween(const QPointF& stalk, const QPointF& tip, qreal width) {
    const QPointF along = tip - stalk;
    const QPointF aside = QPointF(-along.y(), along.x()) * width;
    QPainterPath path(stalk);
    path.quadTo(stalk + along * 0.45 + aside, tip);
    path.quadTo(stalk + along * 0.45 - aside, stalk);
    return path;
}

QPainterPath starAt(const QPointF& centre, qreal radius, int points, qreal waist) {
    QPolygonF corners;
    for (int corner = 0; corner < 2 * points; ++corner) {
        const qreal reach = corner % 2 == 0 ? radius : radius * waist;
        corners << centre + QLineF::fromPolar(reach, 90 + 180.0 * corner / points).p2();
    }
    return facetThrough(corners);
}

Sketch::Sketch(QPainter& on, const QPointF& origin, qreal scale, bool byNight) : painter(on), night(byNight) {
    painter.save();
    painter.translate(origin);
    painter.scale(scale, std::abs(scale));
}

Sketch::Sketch(const Sketch& whole, const QPointF& origin, qreal scale, qreal turn)
    : Sketch(whole.painter, origin, scale, whole.night) {
    painter.rotate(turn);
}

Sketch::~Sketch() {
    painter.restore();
}

QColor Sketch::lit(QRgb day) const {
    if (!night) {
        return day;
    }
    // Moonlight takes some of the colour away, and leaves most of the blue.
    const auto dimmed = [grey = qGray(day)](int part, qreal kept, int added) {
        return qRound((part * 0.92 + grey * 0.08) * kept) + added;
    };
    return {dimmed(qRed(day), 0.43, 0), dimmed(qGreen(day), 0.47, 4), dimmed(qBlue(day), 0.58, 40)};
}

QLinearGradient Sketch::fade(const QPointF& from, QRgb first, const QPointF& to, QRgb last) const {
    QLinearGradient gradient(from, to);
    gradient.setStops({{0, lit(first)}, {1, lit(last)}});
    return gradient;
}

QBrush Sketch::brushOf(const Paint& paint) const {
    if (paint.brush.gradient() != nullptr) {
        return paint.brush;
    }
    QColor colour = paint.daylit ? lit(paint.brush.color().rgb()) : paint.brush.color();
    colour.setAlpha(qRound(colour.alpha() * paint.alpha));
    return colour;
}

void Sketch::fill(const QPainterPath& path, const Paint& paint) const {
    painter.fillPath(path, brushOf(paint));
}

void Sketch::stroke(const QPainterPath& path, const Paint& paint, qreal width) const {
    painter.strokePath(path, QPen(brushOf(paint), width, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
}

void Sketch::solid(const QPainterPath& path, const Paint& paint, const Paint& edge, qreal width) const {
    fill(path, paint);
    stroke(path, edge, width);
}

void Sketch::oval(const QPointF& centre, qreal across, qreal down, const Paint& paint) const {
    fill(ovalAt(centre, across, down), paint);
}

void Sketch::dot(const QPointF& centre, qreal radius, const Paint& paint) const {
    oval(centre, radius, radius, paint);
}

void Sketch::blob(const QPolygonF& points, const Paint& paint) const {
    fill(blobThrough(points), paint);
}

void Sketch::facet(const QPolygonF& corners, const Paint& paint) const {
    fill(facetThrough(corners), paint);
}

void Sketch::line(const QPolygonF& points, const Paint& paint, qreal width) const {
    stroke(curveThrough(points), paint, width);
}

void Sketch::slab(const QRectF& rect, qreal radius, const Paint& paint) const {
    QPainterPath path;
    path.addRoundedRect(rect, radius, radius);
    fill(path, paint);
}

void Sketch::glow(const QPointF& centre, qreal radius, QRgb colour, qreal strength) const {
    const auto faint = [&](qreal share) {
        return QColor(qRed(colour), qGreen(colour), qBlue(colour), qRound(255 * strength * share));
    };
    QRadialGradient light(centre, radius);
    light.setStops({{0, faint(1)}, {0.3, faint(0.5)}, {0.65, faint(0.14)}, {1, faint(0)}});
    dot(centre, radius, light);
}

} // namespace guesswork::ui
