#pragma once

#include <QList>
#include <QRectF>

class QWidget;

/// Boards place their parts by proportion, which Qt's layouts cannot do, so that all of it grows together.
namespace guesswork::ui {

/// Cuts a strip off one side of `area`, and then a `gap`.
QRectF takeTop(QRectF& area, qreal height, qreal gap = 0);
QRectF takeBottom(QRectF& area, qreal height, qreal gap = 0);
QRectF takeLeft(QRectF& area, qreal width, qreal gap = 0);
QRectF takeRight(QRectF& area, qreal width, qreal gap = 0);

/// The middle of `area`, no larger than `size`.
QRectF centred(const QRectF& area, const QSizeF& size);

void place(QWidget* widget, const QRectF& rect);

/// Lines up those of `widgets` that are not hidden at their own widths, squeezed alike if need be.
/// Each null in the list takes an equal share of the room that is left. A widget with a smaller
/// maximum height stands in the middle.
void placeInRow(const QList<QWidget*>& widgets, const QRectF& area, qreal gap);

} // namespace guesswork::ui
