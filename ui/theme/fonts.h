#pragma once

namespace guesswork::ui {

/// Makes known the fonts in the folder `fonts` beside the program. Only the package for Windows has one.
void addOwnFonts();

} // namespace guesswork::ui
