#pragma once

#include <QRectF>

namespace guesswork::ui {

class Canvas;

/// The sky and the hills behind a puzzle. The grass is `ground` high.
void paintPuzzleScenery(Canvas& canvas, const QRectF& area, qreal ground);

} // namespace guesswork::ui
