#pragma once

class QScreen;
class QWidget;

/// Which screen is the room's and which the teacher's. The primary screen is taken to be the laptop's own.
namespace guesswork::ui {

/// A screen that shows other pixels than `screen` does, the primary one if it can be. Null if there is none.
QScreen* screenApartFrom(const QScreen* screen);

/// Where to present a window that now stands on `screen`.
QScreen* screenForRoom(QScreen* screen);

/// False for a screen and itself, and for two that mirror each other.
bool areApart(const QScreen* one, const QScreen* other);

} // namespace guesswork::ui
