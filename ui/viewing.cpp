#include "ui/viewing.h"

#include <QVariant>
#include <QWidget>

namespace guesswork::ui {
namespace {

constexpr const char* propertyName = "viewing";

} // namespace

void setViewing(QWidget& window, const Viewing& viewing) {
    window.setProperty(propertyName, QVariant::fromValue(viewing));
    window.update();
}

Viewing viewingOf(const QWidget* widget) {
    while (widget->parentWidget() != nullptr) {
        widget = widget->parentWidget();
    }
    return widget->property(propertyName).value<Viewing>();
}

} // namespace guesswork::ui
