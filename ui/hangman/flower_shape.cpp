#include "ui/hangman/flower_shape.h"

#include "ui/hangman/meadow_art.h"

#include <QTransform>

#include <cmath>
#include <numbers>

namespace guesswork::ui::flower {
namespace {

Leaf leafAt(QPointF root, qreal side, qreal lift) {
    QPainterPath blade({0, 0});
    blade.cubicTo(4, -7, 14, -6.5, 20, -1);
    blade.cubicTo(14, 5.5, 5, 5.5, 0, 0);
    QTransform place = QTransform::fromTranslate(root.x(), root.y());
    place.scale(side, 1).rotate(-6 - 20 * lift);
    return {place.map(blade), place.map(curve({0, 0}, {7, -1.4}, {13.5, -0.8}))};
}

} // namespace

QPainterPath petal(int petals) {
    // The tip is the largest circle that fits the petal's sector, widened when there are few petals.
    const qreal opening = std::sin(std::numbers::pi / petals);
    const qreal tip = reach * opening / (1 + opening);
    const qreal half = tip * (0.8 + 1.3 / petals);
    const qreal widest = reach - tip;
    constexpr qreal root = 2;
    const qreal taper = widest - root;

    QPainterPath path({0, -root});
    path.cubicTo(-half * 0.4, -root - taper * 0.2, -half, -widest + taper * 0.42, -half, -widest);
    path.cubicTo(-half, -widest - tip * 0.58, -half * 0.52, -reach, 0, -reach);
    path.cubicTo(half * 0.52, -reach, half, -widest - tip * 0.58, half, -widest);
    path.cubicTo(half, -widest + taper * 0.42, half * 0.4, -root - taper * 0.2, 0, -root);
    path.closeSubpath();
    return path;
}

qreal petalAngle(int index, int petals) {
    const int fromStem = index / 2;
    const qreal angle = 180 - (fromStem + 0.5) * 360 / petals;
    return index % 2 == 0 ? -angle : angle;
}

QPainterPath stem() {
    QPainterPath path(centre);
    path.cubicTo(centre + QPointF(-2, 22), {centre.x() + 2, ground - 16}, {centre.x(), ground + 2});
    return path;
}

std::array<Leaf, 2> leaves(qreal lift) {
    return {leafAt({centre.x(), ground - 7}, -1, lift), leafAt({centre.x() + 1, ground - 9}, 1, lift)};
}

} // namespace guesswork::ui::flower
