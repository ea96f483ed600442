#include "ui/widgets/focus_order.h"

#include <QVariant>
#include <QWidget>

namespace guesswork::ui {
namespace {

constexpr const char* ownOrderProperty = "ownFocusOrder";

/// Top to bottom, and left to right within a row.
void sortForReading(QList<QWidget*>& widgets) {
    std::ranges::stable_sort(widgets, {}, &QWidget::y);
    for (auto band = widgets.begin(); band != widgets.end();) {
        auto end = band;
        for (int bottom = (*band)->y(); end != widgets.end() && (*end)->y() <= bottom; ++end) {
            bottom = std::max(bottom, (*end)->geometry().bottom());
        }
        std::stable_sort(band, end,
                         [](const QWidget* one, const QWidget* other) { return one->x() < other->x(); });
        band = end;
    }
}

/// Appends the controls in `parent`.
void addInside(const QWidget& parent, QList<QWidget*>& order) {
    auto widgets = parent.findChildren<QWidget*>(Qt::FindDirectChildrenOnly);
    widgets.removeIf(
        [](const QWidget* each) { return !each->isVisible() || !each->isEnabled() || each->isWindow(); });
    if (!parent.property(ownOrderProperty).toBool()) {
        sortForReading(widgets);
    }
    for (QWidget* widget : widgets) {
        if ((widget->focusPolicy() & Qt::TabFocus) != 0 && widget->focusProxy() == nullptr) {
            order << widget;
        }
        addInside(*widget, order);
    }
}

} // namespace

void keepOwnFocusOrder(QWidget& parent) {
    parent.setProperty(ownOrderProperty, true);
}

bool focusInReadingOrder(QWidget& window, bool next) {
    QList<QWidget*> order;
    addInside(window, order);
    if (order.isEmpty()) {
        return false;
    }
    const qsizetype current = order.indexOf(window.focusWidget());
    const qsizetype target = next ? current + 1 : std::max<qsizetype>(current, 0) + order.size() - 1;
    order[target % order.size()]->setFocus(next ? Qt::TabFocusReason : Qt::BacktabFocusReason);
    return true;
}

} // namespace guesswork::ui
