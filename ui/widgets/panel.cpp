#include "ui/widgets/panel.h"

#include <QEvent>

namespace guesswork::ui {

void Panel::rearrange() {
    if (isVisible()) {
        arrange();
    }
}

bool Panel::event(QEvent* event) {
    const QEvent::Type type = event->type();
    if (type == QEvent::Resize || type == QEvent::Show || (type == QEvent::FontChange && isVisible())) {
        arrange();
    }
    return QWidget::event(event);
}

QRectF takeTop(QRectF& area, qreal height, qreal gap) {
    const QRectF strip(area.left(), area.top(), area.width(), height);
    area.setTop(strip.bottom() + gap);
    return strip;
}

QRectF takeBottom(QRectF& area, qreal height, qreal gap) {
    const QRectF strip(area.left(), area.bottom() - height, area.width(), height);
    area.setBottom(strip.top() - gap);
    return strip;
}

QRectF takeLeft(QRectF& area, qreal width, qreal gap) {
    const QRectF strip(area.left(), area.top(), width, area.height());
    area.setLeft(strip.right() + gap);
    return strip;
}

QRectF takeRight(QRectF& area, qreal width, qreal gap) {
    const QRectF strip(area.right() - width, area.top(), width, area.height());
    area.setRight(strip.left() - gap);
    return strip;
}

QRectF centred(const QRectF& area, const QSizeF& size) {
    QRectF middle({}, size.boundedTo(area.size()));
    middle.moveCenter(area.center());
    return middle;
}

void place(QWidget* widget, const QRectF& rect) {
    // Rounding the corners, not the size, keeps neighbours from overlapping by a pixel.
    widget->setGeometry(QRect(rect.topLeft().toPoint(), rect.bottomRight().toPoint() - QPoint(1, 1)));
}

void placeInRow(const QList<QWidget*>& widgets, const QRectF& area, qreal gap) {
    qreal wanted = 0;
    qreal room = area.width() + gap;
    for (const QWidget* widget : widgets) {
        if (widget != nullptr && !widget->isHidden()) {
            wanted += widget->sizeHint().width();
            room -= gap;
        }
    }
    const qreal squeeze = wanted > room ? room / wanted : 1;
    const qreal stretch =
        (room - wanted * squeeze) / std::max<qreal>(1, static_cast<qreal>(widgets.count(nullptr)));
    QRectF rest = area;
    for (QWidget* widget : widgets) {
        if (widget == nullptr) {
            takeLeft(rest, stretch);
        } else if (!widget->isHidden()) {
            const QRectF slot = takeLeft(rest, widget->sizeHint().width() * squeeze, gap);
            place(widget, centred(slot, widget->maximumSize()));
        }
    }
}

} // namespace guesswork::ui
