#pragma once

#include <functional>
#include <string>

class QWidget;

/// Ways to keep work from standing between the start of the program and its first frame.
namespace guesswork::desktop {

/// Must come first in main(). MinGW frees a `thread_local` before it destroys it (GCC bug 80816). Qt keeps
/// one for compiled regular expressions, so any thread that had used one could crash as it ends.
void makeThreadExitsSafe();

/// For another thread, while Qt connects to the display: it needs no application. Qt would otherwise stop at
/// its first text for Fontconfig to read the system's list of fonts. The words are those of a first start, in
/// `language` or else the system's.
void findFontsAndWords(const std::string& language);

void afterFirstFrame(QWidget& window, std::function<void()> work);

} // namespace guesswork::desktop
