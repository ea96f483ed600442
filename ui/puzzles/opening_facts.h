#pragma once

#include "ui/puzzles/opening_grid.h"
#include "ui/puzzles/opening_moment.h"

namespace guesswork::ui {

class Canvas;

/// What is known, supposed or just learnt of the secret, and the rings around what shows it.
void paintOpeningFacts(Canvas& canvas, const OpeningGrid& grid, const OpeningMoment& now);

} // namespace guesswork::ui
