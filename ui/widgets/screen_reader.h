#pragma once

#include <QAccessible>

class QString;
class QWidget;

namespace guesswork::ui {

/// Sets the accessible role of a Pressable or a custom-painted widget. By default a Pressable is a button or
/// tick box, and a custom-painted widget is a group if it has a name.
void setRole(QWidget& widget, QAccessible::Role role);

/// A widget of no size to hold the focus while a secret is typed on a board. It is a password field to a
/// screen reader, which therefore does not echo the keys.
QWidget* secretKeySink(QWidget* parent);

void installRoles();

/// Has a screen reader speak `text`, wherever the focus is. Without a screen reader it does nothing.
void announce(QWidget& from, const QString& text);

/// Works around two Qt 6.4 accessibility bugs: it sends screen readers the actual letters typed or deleted in
/// a masked field, and it reports a name change even if the name is the same, hundreds of times per move.
void filterReaderEvents();

} // namespace guesswork::ui
