#include "ui/hangman/gallows_art.h"

#include "core/hangman/figure.h"
#include "ui/canvas.h"

#include <QPainterPath>

#include <array>
#include <cmath>
#include <numbers>

namespace guesswork::ui {
namespace {

using hangman::Stroke;

// The picture is drawn in a square of 100 by 100 that stands on the bottom of its area.
constexpr qreal side = 100;
constexpr qreal ground = 91;
constexpr QPointF head(66, 32);
constexpr qreal headRadius = 9;
constexpr qreal limbWidth = 2.1;
const QColor faceColour(0xFFE2A8);
const QColor faceInk(0x22252E);

/// Paints in the picture's own coordinates for as long as it lives.
class InPicture {
public:
    InPicture(Canvas& canvas, const QRectF& area) : canvas_(canvas) {
        const qreal scale = std::min(area.width(), area.height()) / side;
        QPainterPath frame;
        frame.addRoundedRect(area, canvas.em * 0.45, canvas.em * 0.45);
        canvas.save();
        canvas.setClipPath(frame);
        canvas.translate(area.center().x() - side * scale / 2, area.bottom() - side * scale);
        canvas.scale(scale, scale);
    }
    InPicture(const InPicture&) = delete;
    InPicture& operator=(const InPicture&) = delete;
    ~InPicture() { canvas_.restore(); }

private:
    Canvas& canvas_;
};

QPainterPath curve(QPointF from, QPointF bend, QPointF to) {
    QPainterPath path(from);
    path.quadTo(bend, to);
    return path;
}

QPainterPath line(QPointF from, QPointF to) {
    return curve(from, (from + to) / 2, to);
}

QPainterPath circle(QPointF centre, qreal radius) {
    QPainterPath path(centre - QPointF(0, radius));
    path.arcTo(squareAt(centre, 2 * radius), 90, 360);
    return path;
}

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

/// `smile` runs from -1, sad, to 1, beaming.
void drawFace(Canvas& canvas, qreal smile) {
    canvas.disc(squareAt(head, 2 * headRadius - limbWidth), faceColour);
    for (const qreal across : {-1.0, 1.0}) {
        canvas.disc(squareAt(head + QPointF(across * 3, -1.8), 2.2), faceInk);
        canvas.disc(squareAt(head + QPointF(across * 5.1, 1.5), 2.8), QColor(0xF9B79B));
    }
    const QPointF mouth = head + QPointF(0, 3.5 - smile);
    canvas.strokePath(curve(mouth - QPointF(3, 0), mouth + QPointF(0, smile * 3.6), mouth + QPointF(3, 0)),
                      roundPen(faceInk, 1.1));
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

void drawCloud(Canvas& canvas, QPointF at, qreal size) {
    const QColor colour = blend(canvas.theme.sky, Qt::white, &canvas.theme == &darkTheme() ? 0.08 : 1);
    canvas.box({at.x() - size, at.y(), size * 2, size * 0.6}, size * 0.3, colour);
    canvas.disc(squareAt(at + QPointF(-0.3, 0.1) * size, size * 0.8), colour);
    canvas.disc(squareAt(at + QPointF(0.25, 0.02) * size, size), colour);
}

void drawConfetti(Canvas& canvas, QPointF centre, qreal progress) {
    constexpr std::array<QRgb, 5> colours{0xF5C518, 0xF08A1D, 0xE0483E, 0x3F86E8, 0x9B5DE5};
    constexpr int pieces = 20;
    for (int piece = 0; piece < pieces; ++piece) {
        const qreal angle = std::numbers::pi * (-0.08 + 1.16 * piece / (pieces - 1));
        const qreal distance = (21 + piece * 7 % 3 * 5) * std::sqrt(progress);
        canvas.save();
        canvas.translate(centre + QPointF(std::cos(angle), -std::sin(angle)) * distance);
        canvas.rotate(piece * 47 + progress * 180);
        canvas.box({-1.5, -0.8, 3, 1.6}, 0.5, QColor(colours.at(piece % colours.size())));
        canvas.restore();
    }
}

} // namespace

void drawScenery(Canvas& canvas, const QRectF& area) {
    const Theme& theme = canvas.theme;
    canvas.box(area, canvas.em * 0.45, theme.sky);
    const InPicture picture(canvas, area);
    drawCloud(canvas, {97, 24}, 11);
    drawCloud(canvas, {1, 46}, 8);

    canvas.disc({50, ground - 9, 150, 50}, blend(theme.grass, theme.sky, 0.5));
    canvas.disc({-150, ground - 1, 400, 70}, theme.grass);

    canvas.strokePath(line({22, 28}, {40, 10}), roundPen(theme.wood.darker(118), 3.4));
    canvas.strokePath(line({10, ground + 1}, {36, ground + 1}), roundPen(theme.wood.darker(118), 4.4));
    canvas.strokePath(line({22, ground}, {22, 6.5}), roundPen(theme.wood, 4.6));
    canvas.strokePath(line({17.5, 10}, {72, 10}), roundPen(theme.wood, 4.6));
    for (const qreal nail : {22.0, 40.0}) {
        canvas.disc(squareAt({nail, 10}, 1.5), theme.wood.darker(160));
    }
}

void drawHangingFigure(Canvas& canvas, const QRectF& area, qreal strokes, qreal hope) {
    const InPicture picture(canvas, area);
    for (int index = 0; index < strokes; ++index) {
        const auto stroke = static_cast<Stroke>(index);
        if (stroke == Stroke::Head && strokes >= index + 1) {
            drawFace(canvas, hope * 1.3 - 0.6);
        }
        drawStroke(canvas, stroke, strokes - index, false);
    }
}

void drawFreeFigure(Canvas& canvas, const QRectF& area, qreal progress) {
    const InPicture picture(canvas, area);
    canvas.translate(0, ground - 78 - 9 * std::sin(progress * std::numbers::pi));
    drawConfetti(canvas, head + QPointF(0, 6), progress);
    drawFace(canvas, 1);
    for (int index = static_cast<int>(Stroke::Head); index < hangman::strokeCount; ++index) {
        drawStroke(canvas, static_cast<Stroke>(index), 1, true);
    }
}

} // namespace guesswork::ui
