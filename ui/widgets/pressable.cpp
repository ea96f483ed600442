#include "ui/widgets/pressable.h"

#include "ui/theme/theme.h"

#include <QCoreApplication>
#include <QKeyEvent>

namespace guesswork::ui {

Pressable::Pressable(QWidget* parent) : QAbstractButton(parent) {
    setAttribute(Qt::WA_Resized); // Stops show() from measuring the text; the parent sets the geometry.
    setFocusPolicy(Qt::TabFocus);
    setAttribute(Qt::WA_Hover);
    setAttribute(Qt::WA_InputMethodEnabled);
    setCursor(Qt::PointingHandCursor);
}

void Pressable::keyPressEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Space) {
        QAbstractButton::keyPressEvent(event);
    } else if (!isEnter(*event) || !takesEnter()) {
        event->ignore();
    } else if (!event->isAutoRepeat()) {
        click();
    }
}

void Pressable::inputMethodEvent(QInputMethodEvent* event) {
    typeComposedText(this, *event);
}

bool Pressable::looksHovered() const {
    return underMouse() && !isPresented(this);
}

QColor Pressable::touched(const QColor& fill) const {
    if (!isEnabled() || (!looksDown() && !looksHovered())) {
        return fill;
    }
    const Theme& theme = themeOf(this);
    return blend(fill, fill == theme.accent ? theme.ink : theme.accent, isDown() ? 0.25 : 0.1);
}

bool isEnter(const QKeyEvent& event) {
    return event.key() == Qt::Key_Return || event.key() == Qt::Key_Enter;
}

void typeComposedText(QWidget* receiver, const QInputMethodEvent& event) {
    if (!event.commitString().isEmpty()) {
        QKeyEvent press(QEvent::KeyPress, Qt::Key_unknown, Qt::NoModifier, event.commitString());
        QCoreApplication::sendEvent(receiver, &press);
    }
}

} // namespace guesswork::ui
