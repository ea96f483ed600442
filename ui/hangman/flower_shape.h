#pragma once

#include <QPainterPath>

#include <array>

/// The flower's geometry in picture coordinates, shared by screen and paper.
namespace guesswork::ui::flower {

inline constexpr QPointF centre(50, 39);
inline constexpr qreal faceRadius = 12.5;
/// From the centre to the tip of a petal.
inline constexpr qreal reach = 32;

/// One petal, pointing up from the origin. Fewer `petals` make it broader.
QPainterPath petal(int petals);
/// Degrees clockwise from upright. Petals are numbered from the stem up, alternating left and right.
qreal petalAngle(int index, int petals);

QPainterPath stem();

struct Leaf {
    QPainterPath blade;
    QPainterPath vein;
};

/// `lift` runs from -1, hanging, to 1, thrown up like arms.
std::array<Leaf, 2> leaves(qreal lift);

} // namespace guesswork::ui::flower
