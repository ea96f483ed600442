#pragma once

#include "core/play/board_id.h"
#include "core/solver/puzzle/puzzles.h"
#include "core/words/word_list.h"
#include "ui/theme/theme.h"

namespace guesswork::ui {

enum class Paper { A4, Letter };
enum class SheetKind { Puzzles, Boards, Words };
enum class WordTask { FillIn, WordBank, Anagrams, WordSearch };
/// Which pages a document has.
enum class Pages { SheetAndKey, Sheet, Key };

inline constexpr Range sheetCountRange = solver::puzzleCountRange;

/// What a teacher can decide about a worksheet.
struct SheetChoices {
    SheetKind kind = SheetKind::Puzzles;
    AnyRules rules = memo::Rules(); ///< Puzzles take Memo's, words take Hangman's, and boards take either.
    solver::Difficulty level = solver::Difficulty::Medium;
    int count = 1;
    Paper paper = Paper::A4;
    Picture picture = Picture::Gallows;
    bool lowerCase = false;
    WordTask task = WordTask::FillIn;
    Pages pages = Pages::SheetAndKey;
};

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
