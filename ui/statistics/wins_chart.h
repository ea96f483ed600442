#pragma once

#include "core/play/statistics.h"
#include "ui/painting/canvas.h"

namespace guesswork::ui {

/// A bar for each number of guesses, or for a few together where they would not fit. Both tallies of `record`
/// get the same columns and scale, so that they can be compared.
void drawWinsChart(Canvas& canvas, const QRectF& area, const Tally& tally, const Record& record,
                   const QColor& colour);

/// Placeholder bars, with `text` explaining why there is no data.
void drawEmptyChart(Canvas& canvas, const QRectF& area, const QString& text);

} // namespace guesswork::ui
