#pragma once

#include <QAccessible>

class QWidget;

namespace guesswork::ui {

/// What a screen reader calls a Pressable or a widget that paints itself. Unless it is told, the first is a
/// button or tick box, and the second a group if it has a name.
void setRole(QWidget& widget, QAccessible::Role role);

void installRoles();

} // namespace guesswork::ui
