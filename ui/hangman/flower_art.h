#pragma once

#include <QRectF>

namespace guesswork::ui {

class Canvas;

/// Draws a flower with `fallen` of its `petals` on the grass; a fraction shows the next one falling. `hope`,
/// from 1 to 0, shapes the mouth and the leaves.
void drawFlower(Canvas& canvas, const QRectF& area, int petals, qreal fallen, qreal hope);

/// As `progress` goes from 0 to 1 the `fallen` petals fly back, the flower dances and the confetti spreads.
void drawCheeringFlower(Canvas& canvas, const QRectF& area, int petals, int fallen, qreal progress);

} // namespace guesswork::ui
