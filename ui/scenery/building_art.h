#pragma once

#include "ui/painting/sketch.h"

/// What has been built or left in the lands. Windows and lamps are lit by night.
namespace guesswork::ui::scenery {

void drawWindow(const Sketch& on, QPointF centre, qreal radius);
void drawDoor(const Sketch& on, QPointF at, qreal size, QRgb paint);
void drawLantern(const Sketch& on, QPointF at, qreal size, bool lit);
void drawFence(const Sketch& on, const QPolygonF& posts);
void drawCottage(const Sketch& on, QPointF at, qreal size, QRgb walls, QRgb roof);
void drawWindmill(const Sketch& on, QPointF at, qreal size);
/// Of planks, from `left` to `right`.
void drawBridge(const Sketch& on, QPointF left, QPointF right);
void drawBoat(const Sketch& on, QPointF at, qreal size);
void drawLighthouse(const Sketch& on, QPointF at, qreal size);
void drawSandcastle(const Sketch& on, QPointF at, qreal size);
void drawParasol(const Sketch& on, QPointF at, qreal size);
void drawMineCart(const Sketch& on, QPointF at, qreal size);
void drawSnowman(const Sketch& on, QPointF at, qreal size);
void drawTent(const Sketch& on, QPointF at, qreal size);
void drawFlag(const Sketch& on, QPointF at, qreal size, QRgb cloth);
/// Pennants on a string that sags.
void drawBunting(const Sketch& on, QPointF from, QPointF to, int count);

} // namespace guesswork::ui::scenery
