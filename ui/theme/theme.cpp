#include "ui/theme/theme.h"

#include <QVariant>
#include <QWidget>

namespace guesswork::ui {
namespace {

constexpr const char* propertyName = "display";

} // namespace

const Theme& lightTheme() {
    static const Theme theme{
        .page = 0xF6F2E9,
        .card = 0xFFFFFF,
        .key = 0xFFFFFF,
        .hollow = 0xF3EEE2,
        .line = 0xD6CEBB,
        .ink = 0x22252E,
        .softInk = 0x474C59,
        .accent = 0x1E4890,
        .onAccent = 0xFFFFFF,
        .accentTint = 0xE6EDFA,
        .good = 0x0D522D,
        .goodTint = 0xD7EEDF,
        .bad = 0x8A1A13,
        .badTint = 0xF7E0DB,
        .caution = 0x6B4400,
        .gold = 0xE39A0B,
        .goldTint = 0xFDF3D6,
        .cover = 0x22252E,
        .onCover = 0xFFFFFF,
        .markTray = 0xE9E2D2,
        .wood = 0x855C33,
        .rope = 0xB8935A,
        .grass = 0x9CCB86,
        .sky = 0xE8F3FB,
    };
    return theme;
}

const Theme& darkTheme() {
    static const Theme theme{
        .page = 0x15171C,
        .card = 0x21242C,
        .key = 0x2F343F,
        .hollow = 0x191B21,
        .line = 0x454B59,
        .ink = 0xF1F2F5,
        .softInk = 0xC4C9D4,
        .accent = 0xA5C7FF,
        .onAccent = 0x0F1D36,
        .accentTint = 0x27344D,
        .good = 0x86E0AB,
        .goodTint = 0x1C3B2A,
        .bad = 0xFFB0A8,
        .badTint = 0x462725,
        .caution = 0xF4CF85,
        .gold = 0xF5BC42,
        .goldTint = 0x3A3220,
        .cover = 0x4A5265,
        .onCover = 0xFFFFFF,
        .markTray = 0x939BAB,
        .wood = 0xB5834E,
        .rope = 0xD9BA85,
        .grass = 0x35603F,
        .sky = 0x1D2740,
    };
    return theme;
}

QPalette paletteOf(const Theme& theme) {
    QPalette palette(theme.key, theme.page);
    for (const auto role : {QPalette::WindowText, QPalette::Text, QPalette::ButtonText}) {
        palette.setColor(role, theme.ink);
        palette.setColor(QPalette::Disabled, role, blend(theme.softInk, theme.page, 0.35));
    }
    palette.setColor(QPalette::Window, theme.page);
    palette.setColor(QPalette::Button, theme.key);
    palette.setColor(QPalette::Base, theme.card);
    palette.setColor(QPalette::AlternateBase, theme.hollow);
    palette.setColor(QPalette::PlaceholderText, theme.softInk);
    palette.setColor(QPalette::Highlight, theme.accent);
    palette.setColor(QPalette::HighlightedText, theme.onAccent);
    return palette;
}

bool isDark(const QPalette& palette) {
    return palette.color(QPalette::Window).lightness() < palette.color(QPalette::WindowText).lightness();
}

const Theme& themeOf(const QWidget* widget) {
    return isDark(widget->palette()) ? darkTheme() : lightTheme();
}

QColor blend(const QColor& from, const QColor& to, qreal share) {
    const auto mix = [share](int one, int other) { return qRound(one + (other - one) * share); };
    return {mix(from.red(), to.red()), mix(from.green(), to.green()), mix(from.blue(), to.blue())};
}

void setDisplayOptions(QWidget& window, const DisplayOptions& display) {
    window.setProperty(propertyName, QVariant::fromValue(display));
    window.update();
}

DisplayOptions displayOptionsOf(const QWidget* widget) {
    while (widget->parentWidget() != nullptr) {
        widget = widget->parentWidget();
    }
    return widget->property(propertyName).value<DisplayOptions>();
}

} // namespace guesswork::ui
