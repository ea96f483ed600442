#pragma once

#include "core/sheets/choices.h"
#include "core/words/word_list.h"
#include "ui/theme/theme.h"

namespace guesswork::ui {

using sheets::Paper;
using sheets::SheetChoices;
using sheets::sheetCountRange;
using sheets::SheetKind;
using sheets::WordTask;

/// Which pages a document has.
enum class Pages { SheetAndKey, Sheet, Key };

/// The default number of puzzles, boards or words. A short word list is used in full.
inline int usualCount(SheetKind kind, const words::WordList& list) {
    constexpr int cards = 6;
    constexpr int pageOfWords = 10;
    constexpr int longestWholeList = 50;
    if (kind != SheetKind::Words) {
        return cards;
    }
    const int entries = static_cast<int>(list.entries.size());
    return entries <= longestWholeList ? entries : pageOfWords;
}

} // namespace guesswork::ui
