#pragma once

#include <QString>

#include <algorithm>
#include <string_view>

namespace guesswork::ui {

inline QString toQString(std::string_view utf8) {
    return QString::fromUtf8(utf8.data(), static_cast<qsizetype>(utf8.size()));
}

inline QString toQString(char32_t character) {
    return QString::fromUcs4(&character, 1);
}

/// For the text of a menu item, where Qt would take an ampersand for a shortcut.
inline QString withoutMnemonic(QString text) {
    return text.replace(u'&', QStringLiteral("&&"));
}

/// A share that never claims to be none or all unless it is.
inline QString percent(int part, int whole) {
    const int rounded =
        part == 0 || part == whole ? (part == 0 ? 0 : 100) : std::clamp(qRound(100.0 * part / whole), 1, 99);
    return QStringLiteral("%1%").arg(rounded);
}

} // namespace guesswork::ui
