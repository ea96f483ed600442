#pragma once

#include <QPainter>
#include <QPainterPath>

/// The means of the illustrations: outlines through a few points, and colours that follow the time of day.
namespace guesswork::ui {

/// Open and smooth, through each of the points.
QPainterPath curveThrough(const QPolygonF& points);
/// Closed and smooth, through each of the points. A point that is given twice is a corner.
QPainterPath blobThrough(const QPolygonF& points);
/// Closed, with straight sides.
QPainterPath facetThrough(const QPolygonF& corners);
QPainterPath ovalAt(const QPointF& centre, qreal across, qreal down);
/// Pointed at both ends. `width` is a share of its length.
QPainterPath leafBetween(const QPointF& stalk, const QPointF& tip, qreal width);
/// `waist` is a share of the radius.
QPainterPath starAt(const QPointF& centre, qreal radius, int points = 5, qreal waist = 0.5);

/// A colour as it is by day, or a gradient. By night, only the former is changed.
struct Paint {
    Paint(QRgb day, qreal opacity = 1) : brush(QColor(day)), alpha(opacity), daylit(true) {}
    Paint(const QColor& exact, qreal opacity = 1) : brush(exact), alpha(opacity) {}
    Paint(const QGradient& gradient) : brush(gradient) {}

    QBrush brush;
    qreal alpha = 1;
    bool daylit = false;
};

/// Draws in coordinates of its own. It leaves the painter as it found it.
class Sketch {
public:
    /// The point (0, 0) comes to lie at `origin`, and a unit is `scale` long.
    Sketch(QPainter& on, const QPointF& origin, qreal scale, bool byNight = false);
    /// A part of `whole`. A negative scale mirrors it, and `turn` is in degrees clockwise.
    Sketch(const Sketch& whole, const QPointF& origin, qreal scale, qreal turn = 0);
    Sketch(const Sketch&) = delete;
    Sketch& operator=(const Sketch&) = delete;
    ~Sketch();

    void fill(const QPainterPath& path, const Paint& paint) const;
    void stroke(const QPainterPath& path, const Paint& paint, qreal width) const;
    /// Filled, with a round edge.
    void solid(const QPainterPath& path, const Paint& paint, const Paint& edge, qreal width) const;
    void oval(const QPointF& centre, qreal across, qreal down, const Paint& paint) const;
    void dot(const QPointF& centre, qreal radius, const Paint& paint) const;
    void blob(const QPolygonF& points, const Paint& paint) const;
    void facet(const QPolygonF& corners, const Paint& paint) const;
    void line(const QPolygonF& points, const Paint& paint, qreal width) const;
    void slab(const QRectF& rect, qreal radius, const Paint& paint) const;
    /// A light that fades outwards. It keeps its colour by night.
    void glow(const QPointF& centre, qreal radius, QRgb colour, qreal strength) const;

    /// `day`, under the moon if it is night.
    [[nodiscard]] QColor lit(QRgb day) const;
    /// From one daylight colour at `from` to another at `to`.
    [[nodiscard]] QLinearGradient fade(const QPointF& from, QRgb first, const QPointF& to, QRgb last) const;

    QPainter& painter;
    const bool night;

private:
    [[nodiscard]] QBrush brushOf(const Paint& paint) const;
};

} // namespace guesswork::ui
