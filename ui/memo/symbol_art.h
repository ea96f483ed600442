#pragma once

#include "core/memo/code.h"
#include "core/memo/marks.h"

#include <QRectF>
#include <QString>

namespace guesswork::ui {

class Canvas;

QString letterOf(memo::Symbol symbol, const memo::Rules& rules);

/// A round peg that carries its letter, so that nothing rests on hue alone.
void drawPeg(Canvas& canvas, const QRectF& rect, memo::Symbol symbol);
/// A peg, or a digit in its box.
void drawSymbol(Canvas& canvas, const QRectF& rect, memo::Symbol symbol, const memo::Rules& rules);
/// The player's own stroke through a symbol.
void drawCrossing(Canvas& canvas, const QRectF& rect);

/// Whether marks are shown as two columns of numbers, and not as dots.
constexpr bool hasMarkColumns(const memo::Rules& rules) {
    return rules.board == memo::Board::Digits && rules.marking == memo::Marking::Counts;
}

/// One mark on its own little tray, for a legend or a key.
void drawLoneMark(Canvas& canvas, const QRectF& rect, memo::Mark mark);
/// The number of black marks on a black disc and that of white ones on a white disc, side by side in `area`.
void drawMarkCounts(Canvas& canvas, const QRectF& area, const memo::Marks& marks);
/// A row of marks on their tray, in the middle of `area`.
void drawMarks(Canvas& canvas, const QRectF& area, const memo::Marks& marks);

} // namespace guesswork::ui
