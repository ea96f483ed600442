#include "ui/theme/display_options.h"

#include <QVariant>
#include <QWidget>

namespace guesswork::ui {
namespace {

constexpr const char* propertyName = "display";

} // namespace

void setDisplayOptions(QWidget& window, const DisplayOptions& display) {
    window.setProperty(propertyName, QVariant::fromValue(display));
    window.update();
}

DisplayOptions displayOptionsOf(const QWidget* widget) {
    while (widget->parentWidget() != nullptr) {
        widget = widget->parentWidget();
    }
    return widget->property(propertyName).value<DisplayOptions>();
}

} // namespace guesswork::ui
