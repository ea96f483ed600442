#include "ui/guide/guide.h"
#include "ui/painting/canvas.h"
#include "ui/painting/sketch.h"

#include <QLineF>

#include <array>
#include <cmath>
#include <numbers>

// Pip is drawn in a square of 100, and stands on (50, 96).
namespace guesswork::ui {
namespace {

using Mood = Guide::Mood;

constexpr QRgb fur = 0xFBE3BD;
constexpr QRgb furShade = 0xEDBF8A;
constexpr QRgb furEdge = 0x8A5630;
constexpr QRgb pupil = 0x2B1A12;
constexpr qreal edgeWidth = 1.1;

/// A ring of spines that are swept back. `reach` is that of the tips.
QPainterPath spines(const QPointF& centre, qreal reach, int count, qreal from, qreal to) {
    const auto at = [&](qreal share, qreal angle) {
        return centre + QLineF::fromPolar(reach * share, angle).p2();
    };
    const qreal step = (to - from) / count;
    QPainterPath path(at(0.78, from));
    for (int spine = 0; spine < count; ++spine) {
        const qreal angle = from + step * spine;
        path.quadTo(at(0.95, angle + step * 0.25), at(1, angle + step * 0.85));
        path.quadTo(at(0.9, angle + step * 0.85), at(0.8, angle + step));
    }
    path.lineTo(centre + QPointF(reach * 0.4, reach * 0.5));
    path.closeSubpath();
    return path;
}

void drawBack(const Sketch& pip, bool onDark) {
    const QPainterPath outer = spines({47, 56}, 44, 13, 48, 252);
    pip.solid(outer, 0x6A4026, onDark ? 0xC79A6B : 0x472915, edgeWidth);
    pip.fill(spines({48, 56}, 36.5, 11, 52, 250), 0x8C5833);
    pip.fill(spines({49, 56}, 28, 9, 58, 250), 0xAD7544);
}

void drawCarriedPegs(const Sketch& pip, qreal lift) {
    struct Carried {
        QPointF centre;
        QRgb colour;
    };
    constexpr std::array<Carried, 3> carried{
        {{{39, 17}, 0xDE3A3A}, {{18, 33}, 0xF7D425}, {{12, 58}, 0x2F78E6}}};
    for (const auto& [place, colour] : carried) {
        const QPointF centre = place + QPointF(-0.4, -1) * lift;
        pip.solid(ovalAt(centre, 7.4, 7.4), colour, blend(colour, Qt::black, 0.4), edgeWidth);
        pip.line({centre + QPointF(-4.3, -0.8), centre + QPointF(-3.1, -3.2), centre + QPointF(-0.8, -4.4)},
                 {0xFFFFFF, 0.75}, 1.7);
    }
}

void drawArm(const Sketch& pip, const QPolygonF& points) {
    pip.line(points, furEdge, 7 + 2 * edgeWidth);
    pip.line(points, furShade, 7);
}

void drawFeet(const Sketch& pip, qreal swing) {
    for (const qreal side : {1.0, -1.0}) {
        const QPointF foot(55 + side * (10 - 7 * std::abs(swing)) + side * swing * 8,
                           93 - std::max(0.0, side * swing) * 4);
        pip.solid(blobThrough({foot + QPointF(-7, 2.4), foot + QPointF(-4, -4), foot + QPointF(5, -3),
                               foot + QPointF(8, 2.4)}),
                  0xC98A55, furEdge, edgeWidth);
    }
}

void drawBody(const Sketch& pip) {
    const QPainterPath body =
        blobThrough({{55, 52}, {72, 62}, {76, 78}, {66, 91}, {46, 91}, {35, 78}, {38, 61}});
    pip.solid(body, furShade, furEdge, edgeWidth);
    pip.oval({59, 78}, 13.5, 12, 0xFFF3DC);
}

void drawScarf(const Sketch& pip) {
    constexpr QRgb wool = 0x1FA383;
    constexpr QRgb woolEdge = 0x0E6450;
    pip.solid(blobThrough({{60, 66}, {67, 66}, {70, 78}, {70, 78}, {62, 80}, {62, 80}}), 0x178A6E, woolEdge,
              edgeWidth);
    pip.line({{62.2, 76}, {68.6, 74.6}}, 0xFFE9A8, 1.5);
    pip.solid(blobThrough({{37, 57}, {55, 60}, {74, 58}, {73, 66}, {56, 70}, {39, 65}}), wool, woolEdge,
              edgeWidth);
}

void drawEye(const Sketch& pip, const QPointF& centre, qreal size, Mood mood) {
    const Sketch eye(pip, centre, size);
    if (mood == Mood::Glad) {
        eye.line({{-4, 1.5}, {0, -2.6}, {4, 1.5}}, pupil, 2);
        return;
    }
    const QPointF look = mood == Mood::Thinking ? QPointF(1, -1.7) : QPointF(0.8, 0.2);
    eye.solid(ovalAt({}, 5, 5.9), 0xFFFFFF, {furEdge, 0.55}, 0.6);
    eye.oval(look, 3.7, 4.4, pupil);
    eye.dot(look + QPointF(1.2, -1.7), 1.45, 0xFFFFFF);
    eye.dot(look + QPointF(-1.2, 1.8), 0.7, {0xFFFFFF, 0.8});
}

void drawMouth(const Sketch& pip, Mood mood) {
    switch (mood) {
    case Mood::Glad:
    case Mood::Asking: {
        const Sketch mouth(pip, {71, 53.5}, mood == Mood::Glad ? 1 : 0.72);
        mouth.blob({{-7, -1}, {-7, -1}, {0, 0.6}, {7, 0}, {7, 0}, {4, 6}, {-3, 6}}, 0x7A2A22);
        mouth.oval({0.3, 5}, 3.4, 1.9, 0xF58B8B);
        break;
    }
    case Mood::Puzzled: pip.oval({71, 56}, 2, 2.3, 0x7A2A22); break;
    case Mood::Thinking: pip.line({{67, 55}, {71, 56.4}, {75, 55.8}}, furEdge, 1.4); break;
    case Mood::Calm: pip.line({{64.5, 53}, {70, 56.8}, {77, 55.4}}, furEdge, 1.5); break;
    }
}

void drawHead(const Sketch& pip, Mood mood) {
    pip.solid(ovalAt({73, 26}, 5, 5.5), furShade, furEdge, edgeWidth);
    pip.solid(blobThrough({{57, 24},
                           {72, 28},
                           {80, 40},
                           {90, 45},
                           {88, 53},
                           {77, 61},
                           {58, 64},
                           {41, 58},
                           {35, 44},
                           {42, 29}}),
              pip.fade({0, 44}, fur, {0, 72}, 0xF3CE9E), furEdge, edgeWidth);
    pip.blob({{39, 33},
              {39, 33},
              {43, 23},
              {58, 19},
              {72, 26},
              {72, 26},
              {66, 26.5},
              {66, 26.5},
              {66, 32},
              {66, 32},
              {59, 27.5},
              {59, 27.5},
              {56, 32},
              {56, 32},
              {51, 28.5},
              {51, 28.5}},
             0xAD7544);
    pip.solid(ovalAt({38, 34}, 6.4, 6.8), furShade, furEdge, edgeWidth);
    pip.oval({38.6, 34.5}, 3.4, 3.8, 0xF0A08F);
    pip.oval({51, 53}, 5.6, 3.8, {0xF78C7C, 0.55});
    drawEye(pip, {57, 43}, 1, mood);
    drawEye(pip, {73, 40.5}, 0.86, mood);
    if (mood == Mood::Puzzled || mood == Mood::Asking) {
        pip.line({{52.5, 35}, {56, 33.3}, {60, 34}}, furEdge, 1.2);
    }
    pip.oval({90, 46.5}, 4.6, 4.1, pupil);
    pip.oval({90.8, 45}, 1.7, 1.1, {0xFFFFFF, 0.7});
    drawMouth(pip, mood);
}

/// What floats over Pip's head. `size` is 1 at rest.
void drawSigns(const Sketch& pip, Mood mood, qreal size, const Theme& theme) {
    const Sketch sign(pip, {87, 20}, size);
    if (mood == Mood::Thinking) {
        sign.dot({-2, 7}, 1.6, theme.accent);
        sign.dot({1, 0.5}, 2.4, theme.accent);
        sign.dot({5.5, -8}, 3.4, theme.accent);
    } else if (mood == Mood::Puzzled) {
        sign.line({{-2, -8}, {2.5, -12}, {7, -8}, {3, -3}, {2.4, 0}}, theme.accent, 2.6);
        sign.dot({2.3, 5}, 1.7, theme.accent);
    } else if (mood == Mood::Glad) {
        sign.fill(starAt({3, 2}, 6.5, 4, 0.36), 0xF5B019);
        sign.fill(starAt({-7, -7}, 4, 4, 0.36), 0xF5B019);
    }
}

} // namespace

void paintGuide(Canvas& canvas, const QRectF& area, const GuidePose& pose) {
    constexpr qreal pi = std::numbers::pi;
    const QRectF square = squareIn(area);
    const Mood mood = pose.mood;
    const qreal swell = std::sin(pi * pose.movement);
    const qreal sway = std::sin(4 * pi * pose.movement) * swell;
    const qreal swing = std::sin(pi * pose.steps);
    const qreal hop =
        (mood == Mood::Glad ? 6 * std::abs(std::sin(2 * pi * pose.movement)) : 0) + 2.5 * std::abs(swing);
    const qreal tilt =
        mood == Mood::Puzzled ? -7 - 4 * swell : (mood == Mood::Thinking ? -3 - 3 * swell : 3 * swell);

    const Sketch ground(canvas, {square.center().x(), square.top()},
                        (pose.facesLeft ? -1 : 1) * square.width() / 100);
    ground.oval({2, 95.5}, 30 - hop, 3.6, {0x000000, 0.16});
    const Sketch pip(ground, {-50, -hop}, 1);
    drawBack(pip, &canvas.theme == &darkTheme());
    drawCarriedPegs(pip, hop * 0.4);
    if (mood == Mood::Glad || mood == Mood::Asking) {
        drawArm(pip, {{72, 70}, {83, 69}, {90 + 2 * sway, (mood == Mood::Glad ? 60 : 66) - 2 * sway}});
    } else {
        drawArm(pip, {{72, 69}, {77 + 3 * swing, 77}});
    }
    drawFeet(pip, swing);
    drawBody(pip);
    drawScarf(pip);
    {
        const Sketch neck(pip, {56, 62}, 1, tilt);
        drawHead(Sketch(neck, {-56, -62}, 1), mood);
    }
    switch (mood) {
    case Mood::Glad: drawArm(pip, {{42, 71}, {33, 66}, {28 - 2 * sway, 56}}); break;
    case Mood::Thinking: drawArm(pip, {{43, 72}, {53, 74}, {62, 65 + sway}}); break;
    case Mood::Puzzled: drawArm(pip, {{41, 71}, {31, 62}, {33, 49 + 2 * sway}}); break;
    default: drawArm(pip, {{42, 71}, {42 - 2 * swing, 76}, {46 - 6 * swing, 81}}); break;
    }
    drawSigns(pip, mood, 1 + 0.15 * swell, canvas.theme);
}

} // namespace guesswork::ui
