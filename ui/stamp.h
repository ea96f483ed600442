#pragma once

#include <QRect>
#include <QString>

#include <functional>

namespace guesswork::ui {

class Canvas;

/// Copies a drawing into `bounds`, and keeps it for next time: smooth curves are slow to draw.
///
/// `draw` paints with the top left of `bounds` as its origin, and only if no such drawing is kept. `name`
/// must tell apart all that it depends on, besides the size and the canvas's theme, em and scale.
void stamp(Canvas& canvas, const QRect& bounds, const QString& name,
           const std::function<void(Canvas&)>& draw);

} // namespace guesswork::ui
