#pragma once

#include <QFont>

namespace guesswork::ui {

/// The width of one line in a sizedFont(). Cached, because every move lays out the same captions again and
/// text shaping is slow.
qreal textWidth(const QFont& font, const QString& text);

} // namespace guesswork::ui
