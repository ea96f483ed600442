#pragma once

class QScreen;

/// Tells the projector from the teacher's screen. The primary screen is assumed to be the laptop's own.
namespace guesswork::ui {

/// False under Wayland. There a program can neither place a window nor learn where it is, and no screen is
/// the primary one. It is told only which screen a window has entered.
bool knowsWindowPlaces();

/// A screen that does not mirror `screen`, preferably the primary one. Null if there is none.
QScreen* screenApartFrom(const QScreen* screen);

/// The screen on which to present a window that is now on `screen`.
QScreen* screenForRoom(QScreen* screen);

/// False if they are the same screen or mirror each other.
bool areApart(const QScreen* one, const QScreen* other);

} // namespace guesswork::ui
