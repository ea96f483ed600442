#pragma once

#include <QFont>

namespace guesswork::ui {

/// Makes known the fonts in the folder `fonts` beside the program. Only the package for Windows has one.
void addOwnFonts();
/// Likewise for schoolFont(), which a launch does not wait for. Call it on the window's thread.
void addSchoolFont();

/// `font` with letters shaped as children learn to write them, unless that typeface lacks those of `text`.
QFont schoolFont(QFont font, QStringView text = {});

} // namespace guesswork::ui
