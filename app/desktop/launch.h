#pragma once

#include <functional>
#include <thread>

class QFont;
class QWidget;

/// Ways to keep work from standing between the start of the program and its first frame.
namespace guesswork::desktop {

/// For another thread, while Qt connects to the display: it needs no application. Qt would otherwise stop at
/// its first text for Fontconfig to read the system's list of fonts.
void findFontsAndLanguages();

/// For another thread, while the widgets are made. Qt shares the database of fonts that this fills.
void loadTypeface(QFont font);

/// Has another thread fetch the memory that the window is painted in, while this one lays the window out. The
/// first frame would otherwise wait for the system at each of a thousand pages.
[[nodiscard]] std::jthread prepareFrame(QWidget& window);

void afterFirstFrame(QWidget& window, std::function<void()> work);

} // namespace guesswork::desktop
