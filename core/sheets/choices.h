#pragma once

#include "core/play/board_id.h"
#include "core/solver/puzzle/puzzles.h"

namespace guesswork::sheets {

enum class Paper { A4, Letter };
enum class SheetKind { Puzzles, Boards, Words };
enum class WordTask { FillIn, WordBank, Anagrams, WordSearch };

inline constexpr Range sheetCountRange = solver::puzzleCountRange;

/// What a teacher can decide about a worksheet.
struct SheetChoices {
    SheetKind kind = SheetKind::Puzzles;
    AnyRules rules = memo::Rules(); ///< Puzzles take Memo's, words take Hangman's, and boards take either.
    solver::Difficulty level = solver::Difficulty::Medium;
    int count = 1;
    Paper paper = Paper::A4;
    bool flower = false; ///< In place of the gallows.
    bool lowerCase = false;
    WordTask task = WordTask::FillIn;

    /// Some countries start with small letters and some with capitals, so either choice counts.
    [[nodiscard]] bool isForInfants() const { return lowerCase || level == solver::Difficulty::Easy; }

    bool operator==(const SheetChoices&) const = default;
};

} // namespace guesswork::sheets
