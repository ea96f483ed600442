#pragma once

class QWidget;

namespace guesswork::ui {

/// Moves the focus to the next or previous control of `window`, as one reads the screen. Qt's own order
/// is that of creation, which goes wrong as soon as a change of rules makes new keys or rows.
bool focusInReadingOrder(QWidget& window, bool next);

} // namespace guesswork::ui
