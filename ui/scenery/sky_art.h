#pragma once

#include "ui/painting/sketch.h"

/// The things that the lands of the trail and the scenes of Hangman are made of. Each is drawn at a place and
/// in a size, where 1 is its usual one on the stage and a negative one mirrors it.
namespace guesswork::ui::scenery {

/// What is always in view.
inline constexpr QRectF stage(0, 0, 1000, 660);
/// What is drawn, for a frame of another shape.
inline constexpr QRectF world(-260, -340, 1520, 1000);

/// Down to `horizon`. By night it is deep blue and has stars, whatever the colours.
void drawSky(const Sketch& on, qreal horizon, QRgb high, QRgb low);
/// By night it is the moon.
void drawSun(const Sketch& on, QPointF at, qreal size);
void drawCloud(const Sketch& on, QPointF at, qreal size, QRgb shade = 0xD9EBFA);
/// By night they are asleep, and a star falls instead.
void drawBirds(const Sketch& on, QPointF at, qreal size);
/// Only by day.
void drawRainbow(const Sketch& on, QPointF centre, qreal radius);
void drawNorthernLights(const Sketch& on);
void drawBalloon(const Sketch& on, QPointF at, qreal size, QRgb cloth);
/// Only by night.
void drawFireflies(const Sketch& on, const QRectF& area, int count);

} // namespace guesswork::ui::scenery
