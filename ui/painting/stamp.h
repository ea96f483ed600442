#pragma once

#include <QRectF>
#include <QString>

#include <functional>

namespace guesswork::ui {

class Canvas;

/// Receives a blank canvas and the rectangle to draw in.
using Drawing = std::function<void(Canvas&, const QRectF&)>;

/// Draws into `area` through an image cache, because antialiased curves are slow. `draw` is called only on a
/// miss. `name` must encode all that it depends on, except the area and the canvas's theme, em and scale.
void stamp(Canvas& canvas, const QRectF& area, const QString& name, const Drawing& draw);

} // namespace guesswork::ui
