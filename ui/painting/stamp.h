#pragma once

#include <QRectF>
#include <QString>

#include <functional>

namespace guesswork::ui {

class Canvas;
struct TextStyle;

/// Is given a blank canvas, and the place on it to draw in.
using Drawing = std::function<void(Canvas&, const QRectF&)>;

/// Copies a drawing into `area`, and keeps it for next time: smooth curves are slow to draw.
///
/// `draw` is called only if no such drawing is kept. `name` must tell apart all that it depends on, besides
/// the area and the canvas's theme, em and scale.
void stamp(Canvas& canvas, const QRectF& area, const QString& name, const Drawing& draw);

/// Canvas::glyph() for letters that may be large, which Qt would draw from their outlines every time.
void stampGlyph(Canvas& canvas, const QRectF& rect, const QString& text, const TextStyle& style);

} // namespace guesswork::ui
