#pragma once

#include "ui/puzzles/opening_grid.h"
#include "ui/puzzles/opening_moment.h"

namespace guesswork::ui {

class Canvas;

/// The marks of each row, and those that a trial would give.
void paintOpeningMarks(Canvas& canvas, const OpeningGrid& grid, const OpeningMoment& now);
/// `share` is how much of its size it has reached.
void paintGrowingBadge(Canvas& canvas, const QRectF& rect, memo::Mark mark, qreal share);
/// A heap of marks that fills `area`, however large that is.
void paintLargeHeap(Canvas& canvas, const QRectF& area, const memo::Marks& marks);

} // namespace guesswork::ui
