#pragma once

class QString;
class QWidget;

namespace guesswork::ui {

/// Has a screen reader speak `text`, wherever the focus is. Without a screen reader it does nothing.
void announce(QWidget& from, const QString& text);

} // namespace guesswork::ui
