#include "ui/hangman/meadow_art.h"

#include "ui/painting/canvas.h"

#include <cmath>
#include <numbers>

namespace guesswork::ui {
namespace {

void drawCloud(Canvas& canvas, QPointF at, qreal size) {
    const QColor colour = blend(canvas.theme.sky, Qt::white, &canvas.theme == &darkTheme() ? 0.08 : 1);
    canvas.box({at.x() - size, at.y(), size * 2, size * 0.6}, size * 0.3, colour);
    canvas.disc(squareAt(at + QPointF(-0.3, 0.1) * size, size * 0.8), colour);
    canvas.disc(squareAt(at + QPointF(0.25, 0.02) * size, size), colour);
}

} // namespace

QTransform pictureTransform(const QRectF& area) {
    const qreal side = std::min(area.width(), area.height());
    return QTransform::fromTranslate(area.center().x() - side / 2, area.bottom() - side)
        .scale(side / pictureSide, side / pictureSide);
}

InPicture::InPicture(Canvas& canvas, const QRectF& area, Edge edge) : canvas_(canvas) {
    canvas.save();
    if (edge == Edge::Cut) {
        QPainterPath frame;
        frame.addRoundedRect(area, canvas.em * 0.45, canvas.em * 0.45);
        canvas.setClipPath(frame, Qt::IntersectClip);
    }
    canvas.setTransform(pictureTransform(area), true);
}

InPicture::~InPicture() {
    canvas_.restore();
}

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

void drawMeadow(Canvas& canvas, const QRectF& area) {
    const Theme& theme = canvas.theme;
    canvas.box(area, canvas.em * 0.45, theme.sky);
    const InPicture picture(canvas, area);
    drawCloud(canvas, {97, 24}, 11);
    drawCloud(canvas, {1, 46}, 8);
    canvas.disc({50, ground - 9, 150, 50}, blend(theme.grass, theme.sky, 0.5));
    // One gentle hill, however wide the frame.
    const qreal hill = 4 * pictureSide * std::max(1.0, area.width() / area.height());
    canvas.disc({(pictureSide - hill) / 2, ground - 1, hill, 70}, theme.grass);
}

Features featuresOf(QPointF centre, qreal radius, qreal smile) {
    const qreal unit = radius / 8;
    const QPointF mouth = centre + QPointF(0, 3.5 - smile) * unit;
    const QPointF corner(3 * unit, 0);
    return {{squareAt(centre + QPointF(-3, -1.8) * unit, 2.2 * unit),
             squareAt(centre + QPointF(3, -1.8) * unit, 2.2 * unit)},
            curve(mouth - corner, mouth + QPointF(0, smile * 3.6 * unit), mouth + corner)};
}

void drawFace(Canvas& canvas, QPointF centre, qreal radius, qreal smile) {
    const QColor ink(0x22252E);
    const qreal unit = radius / 8;
    const Features features = featuresOf(centre, radius, smile);
    canvas.disc(squareAt(centre, 2 * radius), QColor(0xFFE2A8));
    for (const qreal across : {-5.1, 5.1}) {
        canvas.disc(squareAt(centre + QPointF(across, 1.5) * unit, 2.8 * unit), QColor(0xF9B79B));
    }
    for (const QRectF& eye : features.eyes) {
        canvas.disc(eye, ink);
    }
    canvas.strokePath(features.mouth, roundPen(ink, 1.1 * unit));
}

void drawConfetti(Canvas& canvas, QPointF centre, qreal reach, qreal progress) {
    constexpr std::array<QRgb, 5> colours{0xF5C518, 0xF08A1D, 0xE0483E, 0x3F86E8, 0x9B5DE5};
    constexpr int pieces = 20;
    if (progress == 0) { // They are all still behind the head.
        return;
    }
    for (int piece = 0; piece < pieces; ++piece) {
        const qreal angle = std::numbers::pi * (-0.08 + 1.16 * piece / (pieces - 1));
        const qreal distance = (reach + piece * 7 % 3 * 5) * std::sqrt(progress);
        canvas.save();
        canvas.translate(centre + QPointF(std::cos(angle), -std::sin(angle)) * distance);
        canvas.rotate(piece * 47 + progress * 180);
        canvas.box({-1.5, -0.8, 3, 1.6}, 0.5, QColor(colours.at(piece % colours.size())));
        canvas.restore();
    }
}

} // namespace guesswork::ui
