#pragma once

#include "core/memo/marks.h"

#include <QRectF>

#include <span>

/// Black stays black and white stays white in both themes.
namespace guesswork::ui {

class Canvas;

/// Whether marks are shown in two columns, as on the KöMaL sheet.
constexpr bool hasMarkColumns(const memo::Rules& rules) {
    return rules.board == memo::Board::Digits && rules.marking == memo::Marking::Counts;
}

/// A mark by position, to sit on its peg: black with a tick, or white with arrows. No mark draws nothing.
void drawBadge(Canvas& canvas, const QRectF& rect, memo::Mark mark);
/// One counted mark on its own little tray, for a legend or a key.
void drawLoneMark(Canvas& canvas, const QRectF& rect, memo::Mark mark);
/// Counted marks in a heap, so that none seems to belong to a place.
void drawMarkCluster(Canvas& canvas, const QRectF& area, const memo::Marks& marks);
/// How much of a line one mark of a tally takes.
qreal tallyStep(const QSizeF& area, int most, qreal em);
/// A number as that many marks in a line, since a numeral would look like a digit of the code. No mark is a
/// cross. `most` is the longest line that must fit.
void drawTally(Canvas& canvas, const QRectF& area, std::span<const memo::Mark> marks, int most);
/// The marks of one kind among `marks`, as a tally.
void drawTallyOf(Canvas& canvas, const QRectF& area, const memo::Marks& marks, memo::Mark kind);

} // namespace guesswork::ui
