#pragma once

#include <QFont>

namespace guesswork::ui {

/// The width of one line in a sizedFont(). It is remembered, since each move lays the same captions out again
/// and shaping them is slow.
qreal textWidth(const QFont& font, const QString& text);

} // namespace guesswork::ui
