#pragma once

#include <QPainterPath>
#include <QTransform>

#include <array>

namespace guesswork::ui {

class Canvas;

/// A picture is drawn in a square of this side that stands on the bottom of its area.
inline constexpr qreal pictureSide = 100;
/// How far down that square the grass begins.
inline constexpr qreal ground = 91;

/// From a picture's own coordinates to those of its `area`.
QTransform pictureTransform(const QRectF& area);

/// Paints in the picture's own coordinates for as long as it lives.
class InPicture {
public:
    /// Cutting at the picture's rounded frame is slow, so it is only for what may reach the frame.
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
