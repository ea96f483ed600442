#pragma once

#include "ui/theme/theme.h"

#include <QRectF>

namespace guesswork::ui {

class Canvas;

/// Black line art for a paper board, in the largest square at the bottom of `area`: the gallows with a dotted
/// figure to trace, or the flower with a petal to cross out for each of `misses`.
void drawPictureOutline(Canvas& canvas, const QRectF& area, Picture picture, int misses);

} // namespace guesswork::ui
