#pragma once

#include <QRectF>

namespace guesswork::ui {

class Canvas;

/// Sky, grass and the empty gallows, filling `area`.
void drawScenery(Canvas& canvas, const QRectF& area);

/// The first `strokes` of the figure; a fraction draws part of the next. `hope`, 1 to 0, shapes the mouth.
void drawHangingFigure(Canvas& canvas, const QRectF& area, qreal strokes, qreal hope);

/// The figure cheering on the grass. `progress`, 0 to 1, is its jump and the spread of the confetti.
void drawFreeFigure(Canvas& canvas, const QRectF& area, qreal progress);

} // namespace guesswork::ui
