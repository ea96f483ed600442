#pragma once

#include <QList>
#include <QRectF>
#include <QWidget>

/// Boards are laid out by proportion, which Qt's layouts cannot do, so that everything scales together.
namespace guesswork::ui {

/// A widget that lays out its own children, and does so again when its size or font size changes.
class Panel : public QWidget {
public:
    using QWidget::QWidget;

protected:
    virtual void arrange() = 0;

    /// Call after the contents change. A hidden panel defers the layout until it is shown.
    void rearrange();
    bool event(QEvent* event) override;
};

/// Cuts a strip off one side of `area`, and then a `gap`.
QRectF takeTop(QRectF& area, qreal height, qreal gap = 0);
QRectF takeBottom(QRectF& area, qreal height, qreal gap = 0);
QRectF takeLeft(QRectF& area, qreal width, qreal gap = 0);
QRectF takeRight(QRectF& area, qreal width, qreal gap = 0);

/// The middle of `area`, no larger than `size`.
QRectF centred(const QRectF& area, const QSizeF& size);

void place(QWidget* widget, const QRectF& rect);

/// Places the non-hidden `widgets` in a row at their preferred widths, shrunk proportionally if needed. Each
/// null entry is a stretch that takes an equal share of the spare room. A widget with a smaller maximum
/// height is centred vertically.
void placeInRow(const QList<QWidget*>& widgets, const QRectF& area, qreal gap);

} // namespace guesswork::ui
