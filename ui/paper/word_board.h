#pragma once

#include "core/sheets/sheet.h"
#include "ui/paper/parts.h"

namespace guesswork::ui::paper {

/// A blank board of the word game, for half the width of a page: the picture, places for the letters of a
/// word, and the alphabet to cross off.
Part blankWordBoard(const sheets::Sheet& sheet);

} // namespace guesswork::ui::paper
