#pragma once

#include "ui/painting/sketch.h"

namespace guesswork::ui {

/// About 100 wide. `opening` runs from 0, shut, to 1.
void drawChest(const Sketch& on, QPointF foot, qreal size, qreal opening);

/// Golden rays, for something that is new.
void drawRays(const Sketch& on, QPointF centre, qreal radius, qreal turn);

} // namespace guesswork::ui
