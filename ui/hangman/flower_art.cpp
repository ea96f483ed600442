#include "ui/hangman/flower_art.h"

#include "ui/hangman/flower_shape.h"
#include "ui/hangman/meadow_art.h"
#include "ui/painting/canvas.h"
#include "ui/painting/stamp.h"

#include <algorithm>
#include <cmath>
#include <numbers>

namespace guesswork::ui {
namespace {

using std::numbers::pi;

constexpr QRgb petalColour = 0xF2699C;
constexpr QRgb petalBlush = 0xFBB1CC;
constexpr QRgb petalEdge = 0xA82459;
constexpr QRgb leafColour = 0x58B265;
constexpr QRgb stemColour = 0x2F8746;
constexpr QRgb faceEdge = 0xF0A91D;
constexpr qreal edgeWidth = 0.9;

/// A petal's transform as `fall` goes from 0 (on the flower) to 1 (at its resting place on the grass).
QTransform placeOfPetal(int index, int petals, qreal fall) {
    const qreal side = index % 2 == 0 ? -1 : 1;
    const int fromStem = index / 2;
    const int onEachSide = (petals + 1) / 2;
    const QPointF resting(flower::centre.x() + side * (4 + 42 * (fromStem + 0.5) / onEachSide),
                          ground + (fromStem % 2 == 0 ? 5.2 : 2.6));

    const qreal angle = flower::petalAngle(index, petals);
    const QPointF middle(0, -flower::reach * 0.55);
    const QPointF growing = flower::centre + QTransform().rotate(angle).map(middle);
    const qreal eased = fall * fall * (3 - 2 * fall);
    const qreal rocking = std::sin(fall * 3 * pi) * std::sin(fall * pi);
    const QPointF outwards(side * (12 * std::sin(fall * pi) + 4 * rocking), 0);
    const QPointF at = growing + (resting - growing) * eased + outwards;

    QTransform place = QTransform::fromTranslate(at.x(), at.y());
    // Flatten it, since a petal on the ground is seen from the side.
    place.scale(std::lerp(1, 0.46, eased), std::lerp(1, 0.16 + 0.016 * petals, eased * eased));
    place.rotate(std::lerp(angle, side * (fromStem % 2 == 0 ? 100 : 72), eased) + 22 * rocking);
    return place.translate(-middle.x(), -middle.y());
}

void drawPetal(Canvas& canvas, int index, int petals, qreal fall) {
    const QPainterPath shape = flower::petal(petals);
    const QTransform place = placeOfPetal(index, petals, fall);
    canvas.fillPath(place.map(shape), QColor(petalColour));
    canvas.fillPath(place.map(QTransform::fromScale(0.52, 0.72).map(shape)), QColor(petalBlush));
    canvas.strokePath(place.map(shape), roundPen(petalEdge, edgeWidth * (1 - 0.3 * fall)));
}

/// Draws a petal from the cache. Only for petals at rest, on the flower or on the grass.
void stampPetal(Canvas& canvas, const QRectF& area, int index, int petals, bool fallen) {
    const qreal fall = fallen ? 1 : 0;
    const QTransform toArea = pictureTransform(area);
    const QPainterPath shape = placeOfPetal(index, petals, fall).map(flower::petal(petals));
    const QRectF bounds = toArea.mapRect(inset(shape.boundingRect(), -edgeWidth));
    stamp(canvas, bounds, QStringLiteral("petal %1 %2 %3").arg(index).arg(petals).arg(fall),
          [&](Canvas& blank, const QRectF& place) {
              blank.translate(place.topLeft() - bounds.topLeft());
              blank.setTransform(toArea, true);
              drawPetal(blank, index, petals, fall);
          });
}

void drawStalk(Canvas& canvas, qreal lift) {
    for (const flower::Leaf& leaf : flower::leaves(lift)) {
        canvas.fillPath(leaf.blade, QColor(leafColour));
        canvas.strokePath(leaf.blade, roundPen(stemColour, edgeWidth));
        canvas.strokePath(leaf.vein, roundPen(stemColour, edgeWidth));
    }
    canvas.strokePath(flower::stem(), roundPen(stemColour, 3.2));
}

void drawFlowerHead(Canvas& canvas, qreal smile) {
    canvas.disc(squareAt(flower::centre, 2 * flower::faceRadius + edgeWidth), QColor(faceEdge));
    drawFace(canvas, flower::centre, flower::faceRadius - edgeWidth, smile);
}

void drawUpright(Canvas& canvas, const QRectF& area, int petals, qreal fallen, qreal lift, qreal smile) {
    {
        const InPicture picture(canvas, area, InPicture::Edge::Uncut);
        drawStalk(canvas, lift);
    }
    for (int index = petals - 1; index >= 0; --index) {
        if (const qreal fall = fallen - index; fall > 0 && fall < 1) {
            const InPicture picture(canvas, area);
            drawPetal(canvas, index, petals, fall);
        } else {
            stampPetal(canvas, area, index, petals, fall > 0);
        }
    }
    const InPicture picture(canvas, area, InPicture::Edge::Uncut);
    drawFlowerHead(canvas, smile);
}

} // namespace

void drawFlower(Canvas& canvas, const QRectF& area, int petals, qreal fallen, qreal hope) {
    drawUpright(canvas, area, petals, fallen, hope * 1.4 - 1, hope * 1.4 - 0.6);
}

void drawCheeringFlower(Canvas& canvas, const QRectF& area, int petals, int fallen, qreal progress) {
    constexpr qreal smile = 1.2;
    if (progress == 0) { // The first frame after a win has much else to paint, so use the cached petals.
        drawUpright(canvas, area, petals, fallen, 1, smile);
        return;
    }
    const InPicture picture(canvas, area);
    // Shear about the ground line, so that the flower sways while its base stays in place.
    canvas.translate(0, ground);
    canvas.shear(0.12 * std::sin(progress * 2 * pi), 0);
    canvas.translate(0, -ground);
    drawStalk(canvas, 1 + 0.4 * progress);
    for (int index = petals - 1; index >= 0; --index) {
        drawPetal(canvas, index, petals, index < fallen ? 1 - progress : 0);
    }
    drawConfetti(canvas, flower::centre + QPointF(0, 4), flower::reach + 2, progress);
    drawFlowerHead(canvas, smile);
}

} // namespace guesswork::ui
