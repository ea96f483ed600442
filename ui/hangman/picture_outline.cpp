#include "ui/hangman/picture_outline.h"

#include "ui/hangman/flower_shape.h"
#include "ui/hangman/gallows_art.h"
#include "ui/hangman/meadow_art.h"
#include "ui/painting/canvas.h"

namespace guesswork::ui {
namespace {

constexpr qreal outlineWidth = 0.7;

/// Shapes are drawn back to front, each filled with white to hide those behind it.
void drawShape(Canvas& canvas, const QPainterPath& shape) {
    canvas.fillPath(shape, Qt::white);
    canvas.strokePath(shape, roundPen(Qt::black, outlineWidth));
}

void drawRod(Canvas& canvas, const QPainterPath& path, qreal width) {
    canvas.strokePath(path, roundPen(Qt::black, width + outlineWidth));
    canvas.strokePath(path, roundPen(Qt::white, width - outlineWidth));
}

void drawDotted(Canvas& canvas, const QPainterPath& path) {
    constexpr qreal spacing = 2.3;
    const int gaps = std::max(1, qRound(path.length() / spacing));
    // Skip the first dot: the previous stroke has already drawn it.
    for (int dot = 1; dot <= gaps; ++dot) {
        const QPointF at = path.pointAtPercent(path.percentAtLength(path.length() * dot / gaps));
        canvas.disc(squareAt(at, 0.85), Qt::black);
    }
}

void drawGallowsOutline(Canvas& canvas) {
    for (const Beam& beam : gallowsBeams()) {
        drawRod(canvas, beam.path, beam.width);
    }
    for (int index = 0; index < hangman::strokeCount; ++index) {
        drawDotted(canvas, hangingPath(static_cast<hangman::Stroke>(index)));
    }
}

void drawFlowerOutline(Canvas& canvas, int petals) {
    const QPen pen = roundPen(Qt::black, outlineWidth);
    for (const flower::Leaf& leaf : flower::leaves(0.4)) {
        drawShape(canvas, leaf.blade);
        canvas.strokePath(leaf.vein, pen);
    }
    drawRod(canvas, flower::stem(), 2.8);
    for (int index = petals - 1; index >= 0; --index) {
        QTransform place = QTransform::fromTranslate(flower::centre.x(), flower::centre.y());
        drawShape(canvas, place.rotate(flower::petalAngle(index, petals)).map(flower::petal(petals)));
    }
    drawShape(canvas, circle(flower::centre, flower::faceRadius));
    const Features features = featuresOf(flower::centre, flower::faceRadius, 0.8);
    for (const QRectF& eye : features.eyes) {
        canvas.disc(eye, Qt::black);
    }
    canvas.strokePath(features.mouth, roundPen(Qt::black, outlineWidth * 1.4));
}

} // namespace

void drawPictureOutline(Canvas& canvas, const QRectF& area, Picture picture, int misses) {
    const InPicture inPicture(canvas, area);
    constexpr qreal grass = ground + 3.3;
    canvas.strokePath(line({4, grass}, {pictureSide - 4, grass}), roundPen(Qt::black, outlineWidth));
    picture == Picture::Flower ? drawFlowerOutline(canvas, misses) : drawGallowsOutline(canvas);
}

} // namespace guesswork::ui
