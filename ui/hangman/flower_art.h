#pragma once

#include <QRectF>

namespace guesswork::ui {

class Canvas;

/// A flower of `petals`, of which `fallen` lie on the grass; a fraction has the next on its way down.
/// `hope`, 1 to 0, shapes the mouth and the leaves.
void drawFlower(Canvas& canvas, const QRectF& area, int petals, qreal fallen, qreal hope);

/// As `progress` goes from 0 to 1 the `fallen` petals fly back, the flower dances and the confetti spreads.
void drawCheeringFlower(Canvas& canvas, const QRectF& area, int petals, int fallen, qreal progress);

} // namespace guesswork::ui
