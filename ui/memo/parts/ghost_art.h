#pragma once

#include "ui/memo/parts/spotlight.h"

#include <QColor>
#include <QRectF>

/// What is only supposed has a dashed outline.
namespace guesswork::ui {

class Canvas;

void drawDashedBox(Canvas& canvas, const QRectF& rect, qreal radius, const QColor& fill,
                   const QColor& outline);
/// "=" or "≠", and then the marks. Counted marks lie in a heap, and the others in a line.
void drawGhostMarks(Canvas& canvas, QRectF area, const GhostMarks& ghost, const memo::Rules& rules);

} // namespace guesswork::ui
