#pragma once

#include "core/text/key.h"

#include <QString>

#include <algorithm>
#include <string_view>

namespace guesswork::ui {

inline QString toQString(std::string_view utf8) {
    return QString::fromUtf8(utf8.data(), static_cast<qsizetype>(utf8.size()));
}

/// A character, or the letters of a digraph's key.
inline QString toQString(text::Key key) {
    return QString::fromStdU32String(text::lettersOf(key));
}

/// Escapes ampersands, which Qt would treat as shortcut markers in a menu item.
inline QString withoutMnemonic(QString text) {
    return text.replace(u'&', QStringLiteral("&&"));
}

/// Never rounds to 0% or 100% unless that is exact.
inline QString percent(int part, int whole) {
    const int rounded =
        part == 0 || part == whole ? (part == 0 ? 0 : 100) : std::clamp(qRound(100.0 * part / whole), 1, 99);
    return QStringLiteral("%1%").arg(rounded);
}

} // namespace guesswork::ui
