#pragma once

#include "core/memo/view.h"
#include "ui/paper/parts.h"

namespace guesswork::ui::paper {

/// The minimum width of a card under `rules`.
qreal memoCardWidth(const memo::Rules& rules);

/// Guesses with their marks, a place for the answer, and the symbols to cross out.
Part puzzleCard(int number, const std::vector<memo::Row>& rows, const memo::Rules& rules);
/// Like puzzleCard() but with empty rows, for two players.
Part blankMemoCard(const memo::Rules& rules);

/// What the marks mean and, for colours, which letter is which.
Part memoLegend(const memo::Rules& rules, qreal width);

} // namespace guesswork::ui::paper
