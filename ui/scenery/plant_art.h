#pragma once

#include "ui/painting/sketch.h"

namespace guesswork::ui::scenery {

/// Leaves in three shades, about a round centre.
void drawCrown(const Sketch& on, QPointF centre, qreal size, QRgb leaves);
/// It has no fruit if that is 0.
void drawTree(const Sketch& on, QPointF at, qreal size, QRgb leaves = 0x4FAE4E, QRgb fruit = 0);
void drawFir(const Sketch& on, QPointF at, qreal size, QRgb needles = 0x2E8B5B, bool snowy = false);
void drawPalm(const Sketch& on, QPointF at, qreal size);
void drawBush(const Sketch& on, QPointF at, qreal size, QRgb leaves = 0x45A34D, QRgb berries = 0);
void drawFern(const Sketch& on, QPointF at, qreal size, QRgb leaves = 0x2F8F4E);
void drawBloom(const Sketch& on, QPointF at, qreal size, QRgb petals);
/// It shines by night.
void drawToadstool(const Sketch& on, QPointF at, qreal size, QRgb cap = 0xE8483F);
void drawReeds(const Sketch& on, QPointF at, qreal size);
void drawWaterLily(const Sketch& on, QPointF at, qreal size);
/// Tufts all over `area`. That share of them are small flowers.
void drawGrass(const Sketch& on, const QRectF& area, int count, QRgb blades, qreal flowering);

} // namespace guesswork::ui::scenery
