#pragma once

#include "core/play/keepsakes.h"

#include <QRectF>

namespace guesswork::ui {

class Canvas;

/// Sky and ground, filling `area`. The middle is kept quiet for the gallows or the flower.
void drawScene(Canvas& canvas, const QRectF& area, WordScene scene);

} // namespace guesswork::ui
