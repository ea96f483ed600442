#include "ui/hangman/gallows_art.h"

#include "ui/hangman/meadow_art.h"
#include "ui/painting/canvas.h"

#include <cmath>
#include <numbers>

namespace guesswork::ui {
namespace {

using hangman::Stroke;

constexpr QPointF head(66, 32);
constexpr qreal headRadius = 9;
constexpr qreal limbWidth = 2.1;

QPainterPath pathOf(Stroke stroke, bool cheering) {
    const qreal x = head.x();
    const qreal hand = cheering ? 35 : 57;
    const qreal reach = cheering ? 16 : 12;
    switch (stroke) {
    case Stroke::Rope: return line({x, 12.5}, {x, head.y() - headRadius});
    case Stroke::Head: return circle(head, headRadius);
    case Stroke::Trunk: return line({x, head.y() + headRadius}, {x, 63});
    case Stroke::LeftArm: return curve({x, 47}, {x - 9, 48}, {x - reach, hand});
    case Stroke::LeftHand: return circle({x - reach, hand}, 1.1);
    case Stroke::RightArm: return curve({x, 47}, {x + 9, 48}, {x + reach, hand});
    case Stroke::RightHand: return circle({x + reach, hand}, 1.1);
    case Stroke::LeftLeg: return curve({x, 63}, {x - 6, 69}, {x - 7, 79});
    case Stroke::LeftFoot: return line({x - 7, 79}, {x - 11.5, 79.6});
    case Stroke::RightLeg: return curve({x, 63}, {x + 6, 69}, {x + 7, 79});
    case Stroke::RightFoot: return line({x + 7, 79}, {x + 11.5, 79.6});
    }
    return {};
}

void drawStroke(Canvas& canvas, Stroke stroke, qreal share, bool cheering) {
    const QPainterPath path = pathOf(stroke, cheering);
    const bool isRope = stroke == Stroke::Rope;
    QPen pen = roundPen(isRope ? canvas.theme.rope : canvas.theme.ink, isRope ? 1.6 : limbWidth);
    if (share < 1) { // One dash, as long as the part that is drawn so far.
        const qreal length = path.length() / pen.widthF();
        pen.setDashPattern({length * share, length * 2});
    }
    canvas.strokePath(path, pen);
}

void drawHead(Canvas& canvas, qreal smile) {
    drawFace(canvas, head, headRadius - limbWidth / 2, smile);
}

} // namespace

std::array<Beam, 4> gallowsBeams() {
    return {{
        {line({22, 28}, {40, 10}), 3.4, true},
        {line({10, ground + 1}, {36, ground + 1}), 4.4, true},
        {line({22, ground}, {22, 6.5}), 4.6, false},
        {line({17.5, 10}, {72, 10}), 4.6, false},
    }};
}

QPainterPath hangingPath(Stroke stroke) {
    return pathOf(stroke, false);
}

void drawGallows(Canvas& canvas, const QRectF& area) {
    const QColor& wood = canvas.theme.wood;
    const InPicture picture(canvas, area);
    for (const Beam& beam : gallowsBeams()) {
        canvas.strokePath(beam.path, roundPen(beam.shaded ? wood.darker(118) : wood, beam.width));
    }
    for (const qreal nail : {22.0, 40.0}) {
        canvas.disc(squareAt({nail, 10}, 1.5), wood.darker(160));
    }
}

void drawHangingFigure(Canvas& canvas, const QRectF& area, qreal strokes, qreal hope) {
    const InPicture picture(canvas, area, InPicture::Edge::Uncut);
    for (int index = 0; index < strokes; ++index) {
        const auto stroke = static_cast<Stroke>(index);
        if (stroke == Stroke::Head && strokes >= index + 1) {
            drawHead(canvas, hope * 1.3 - 0.6);
        }
        drawStroke(canvas, stroke, strokes - index, false);
    }
}

void drawFreeFigure(Canvas& canvas, const QRectF& area, qreal progress) {
    const InPicture picture(canvas, area);
    canvas.translate(0, ground - 78 - 9 * std::sin(progress * std::numbers::pi));
    drawConfetti(canvas, head + QPointF(0, 6), 21, progress);
    drawHead(canvas, 1);
    for (int index = static_cast<int>(Stroke::Head); index < hangman::strokeCount; ++index) {
        drawStroke(canvas, static_cast<Stroke>(index), 1, true);
    }
}

} // namespace guesswork::ui
