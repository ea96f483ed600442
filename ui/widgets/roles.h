#pragma once

#include <QAccessible>

class QWidget;

namespace guesswork::ui {

/// Sets the accessible role of a Pressable or a custom-painted widget. By default a Pressable is a button or
/// tick box, and a custom-painted widget is a group if it has a name.
void setRole(QWidget& widget, QAccessible::Role role);

void installRoles();

} // namespace guesswork::ui
