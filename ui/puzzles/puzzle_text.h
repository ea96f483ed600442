#pragma once

#include "core/play/page_view.h"

#include <QCoreApplication>

namespace guesswork::ui {

class PuzzleText {
    Q_DECLARE_TR_FUNCTIONS(PuzzleText)
public:
    static QString chapterName(int chapter);
    /// "Count the pegs · puzzle 4"
    static QString title(const PuzzleChoice& choice, std::optional<int> level = {});
    static QString levelName(solver::Difficulty level);
};

} // namespace guesswork::ui
