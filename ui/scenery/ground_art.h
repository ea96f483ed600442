#pragma once

#include "ui/painting/sketch.h"

#include <functional>

namespace guesswork::ui::scenery {

/// Calls `draw` for places all over `area`, from the back to the front, with a number from 0 to 1 for each.
/// They are the same every time.
void scatter(const QRectF& area, int count, const std::function<void(QPointF, qreal)>& draw);

/// The land under `ridge`, down to `foot`.
void drawHill(const Sketch& on, const QPolygonF& ridge, qreal foot, QRgb light, QRgb dark);
/// With snow on top. `tall` is also about half its width.
void drawMountain(const Sketch& on, QPointF peak, qreal tall, QRgb light, QRgb dark);
void drawShadow(const Sketch& on, QPointF at, qreal across);
void drawRock(const Sketch& on, QPointF at, qreal size, QRgb stone = 0xA9AFBA);
/// They shine in the dark.
void drawCrystals(const Sketch& on, QPointF at, qreal size, QRgb colour);
void drawRoad(const Sketch& on, const QPolygonF& points, QRgb surface, QRgb verge);
/// Short light strokes on water or ice.
void drawRipples(const Sketch& on, const QRectF& area, int count);

} // namespace guesswork::ui::scenery
