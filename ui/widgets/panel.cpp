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

} // namespace guesswork::ui
