#pragma once

#include <QRectF>

namespace guesswork::ui {

class Canvas;

/// An empty speech bubble in the theme's accent tint, for text in its ink. The tail leaves `box` on the side
/// that faces `tailTip`, which must lie within the widget too.
void paintBubble(Canvas& canvas, const QRectF& box, QPointF tailTip);

} // namespace guesswork::ui
