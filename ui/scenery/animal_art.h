#pragma once

#include "ui/painting/sketch.h"

/// They all look to the right. By night most of them sleep.
namespace guesswork::ui::scenery {

void drawSheep(const Sketch& on, QPointF at, qreal size);
void drawRabbit(const Sketch& on, QPointF at, qreal size);
/// Only by day.
void drawButterfly(const Sketch& on, QPointF at, qreal size, QRgb wings);
void drawFox(const Sketch& on, QPointF at, qreal size);
void drawOwl(const Sketch& on, QPointF at, qreal size);
void drawDuck(const Sketch& on, QPointF at, qreal size, QRgb feathers);
void drawFrog(const Sketch& on, QPointF at, qreal size);
void drawCrab(const Sketch& on, QPointF at, qreal size);
void drawWhale(const Sketch& on, QPointF at, qreal size);
void drawBat(const Sketch& on, QPointF at, qreal size);
/// It sleeps by day too.
void drawDragon(const Sketch& on, QPointF at, qreal size);
void drawPenguin(const Sketch& on, QPointF at, qreal size, QRgb scarf);
void drawGoat(const Sketch& on, QPointF at, qreal size);

} // namespace guesswork::ui::scenery
