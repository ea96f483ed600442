#pragma once

#include <QPainterPath>

#include <array>

/// The lines of the flower, in the picture's own coordinates, for both screen and paper.
namespace guesswork::ui::flower {

inline constexpr QPointF centre(50, 39);
inline constexpr qreal faceRadius = 12.5;
/// From the centre to the tip of a petal.
inline constexpr qreal reach = 32;

/// One of `petals`, pointing up from a centre at the origin. The fewer they are, the broader.
QPainterPath petal(int petals);
/// Degrees clockwise from upright. They count from the stem to the top, left and right by turns.
qreal petalAngle(int index, int petals);

QPainterPath stem();

struct Leaf {
    QPainterPath blade;
    QPainterPath vein;
};

/// `lift` runs from -1, hanging, to 1, thrown up like arms.
std::array<Leaf, 2> leaves(qreal lift);

} // namespace guesswork::ui::flower
