#pragma once

#include "core/sheets/sheet.h"
#include "ui/paper/document.h"

namespace guesswork::ui::paper {

/// The pupil's pages and then the key's, in the sheet's own language.
Document documentOf(const sheets::Sheet& sheet, const std::stop_token& stop = {});

/// The characters of its words, clues and name that no installed font has.
QList<char32_t> unprintableIn(const sheets::Sheet& sheet);

} // namespace guesswork::ui::paper
