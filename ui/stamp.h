#pragma once

#include <QRectF>
#include <QString>

#include <functional>

namespace guesswork::ui {

class Canvas;

/// Copies a drawing into `area`, and keeps it for next time: smooth curves are slow to draw.
///
/// `draw` is given a blank canvas and the area's place on it, and only if no such drawing is kept. `name`
/// must tell apart all that it depends on, besides the area and the canvas's theme, em and scale.
void stamp(Canvas& canvas, const QRectF& area, const QString& name,
           const std::function<void(Canvas&, const QRectF&)>& draw);

} // namespace guesswork::ui
