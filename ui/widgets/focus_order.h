#pragma once

class QWidget;

namespace guesswork::ui {

/// Moves the focus to the next or previous control of `window` in reading order. Qt's tab order is creation
/// order, which goes wrong as soon as a change of rules creates new keys or rows.
bool focusInReadingOrder(QWidget& window, bool next);

/// Has Tab visit the children of `parent` in the order in which they were made, wherever they stand.
void keepOwnFocusOrder(QWidget& parent);

} // namespace guesswork::ui
