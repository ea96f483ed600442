#pragma once

#include "core/play/page_view.h"

#include <QCoreApplication>

namespace guesswork::ui {

class PuzzleText {
    Q_DECLARE_TR_FUNCTIONS(PuzzleText)
public:
    static QString chapterName(int chapter);
    /// "Count the pegs, puzzle 4"
    static QString title(const PuzzleChoice& choice);
    static QString levelName(solver::Difficulty level);
    static QString boardName(memo::Board board);
};

} // namespace guesswork::ui
