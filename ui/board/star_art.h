#pragma once

#include <QRectF>

namespace guesswork::ui {

class Canvas;

/// Three stars side by side in the middle of `area`, of which `earned` are gold. A fraction draws the next
/// one growing.
void drawStars(Canvas& canvas, const QRectF& area, qreal earned);

/// "★★☆"
QString starsAsText(int earned);

} // namespace guesswork::ui
