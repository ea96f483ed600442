#include "ui/classroom/screens.h"

#include <QGuiApplication>
#include <QScreen>

namespace guesswork::ui {

bool knowsWindowPlaces() {
    return !QGuiApplication::platformName().startsWith(u"wayland");
}

bool areApart(const QScreen* one, const QScreen* other) {
    return !one->geometry().intersects(other->geometry());
}

QScreen* screenApartFrom(const QScreen* screen) {
    const QList<QScreen*> screens = QGuiApplication::screens(); // The primary comes first.
    const auto found =
        std::ranges::find_if(screens, [screen](const QScreen* each) { return areApart(each, screen); });
    return found != screens.end() ? *found : nullptr;
}

QScreen* screenForRoom(QScreen* screen) {
    QScreen* other = screen == QGuiApplication::primaryScreen() ? screenApartFrom(screen) : nullptr;
    return other != nullptr ? other : screen;
}

} // namespace guesswork::ui
