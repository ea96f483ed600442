#pragma once

#include <QPainterPath>
#include <QTransform>

#include <array>

namespace guesswork::ui {

class Canvas;

/// Pictures are drawn in a square of this size, aligned with the bottom of their area.
inline constexpr qreal pictureSide = 100;
/// The y coordinate at which the grass begins.
inline constexpr qreal ground = 91;

/// From a picture's own coordinates to those of its `area`.
QTransform pictureTransform(const QRectF& area);

/// Scope guard that switches the canvas to picture coordinates.
class InPicture {
public:
    /// Clipping to the rounded frame is slow, so use Cut only for shapes that may reach the frame.
    enum class Edge { Cut, Uncut };

    InPicture(Canvas& canvas, const QRectF& area, Edge edge = Edge::Cut);
    InPicture(const InPicture&) = delete;
    InPicture& operator=(const InPicture&) = delete;
    ~InPicture();

private:
    Canvas& canvas_;
};

QPainterPath curve(QPointF from, QPointF bend, QPointF to);
QPainterPath line(QPointF from, QPointF to);
QPainterPath circle(QPointF centre, qreal radius);

/// Sky and grass, filling `area`.
void drawMeadow(Canvas& canvas, const QRectF& area);

struct Features {
    std::array<QRectF, 2> eyes;
    QPainterPath mouth;
};

/// `smile` runs from -1, sad, to 1, beaming.
Features featuresOf(QPointF centre, qreal radius, qreal smile);
void drawFace(Canvas& canvas, QPointF centre, qreal radius, qreal smile);

/// An arch that spreads from `centre` to just beyond `reach` as `progress` goes from 0 to 1.
void drawConfetti(Canvas& canvas, QPointF centre, qreal reach, qreal progress);

} // namespace guesswork::ui
