#include "ui/painting/text_width.h"

#include <QFontMetricsF>

#include <map>
#include <tuple>

namespace guesswork::ui {

qreal textWidth(const QFont& font, const QString& text) {
    constexpr std::size_t mostRemembered = 1000;
    thread_local std::map<std::tuple<int, int, int, QString, QString>, qreal> widths;
    if (widths.size() > mostRemembered) {
        widths.clear();
    }
    const auto [entry, isNew] =
        widths.try_emplace({font.pixelSize(), font.weight(), font.hintingPreference(), text, font.family()});
    if (isNew) {
        entry->second = QFontMetricsF(font).horizontalAdvance(text);
    }
    return entry->second;
}

} // namespace guesswork::ui
