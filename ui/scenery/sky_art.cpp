#include "ui/scenery/sky_art.h"

#include "ui/scenery/ground_art.h"

#include <array>
#include <cmath>
#include <utility>

namespace guesswork::ui::scenery {

void drawSky(const Sketch& on, qreal horizon, QRgb high, QRgb low) {
    QLinearGradient air(0, -60, 0, horizon);
    air.setStops(on.night
                     ? QGradientStops{{0, QColor(0x0B1238)}, {0.6, QColor(0x1F2A68)}, {1, QColor(0x53488F)}}
                     : QGradientStops{{0, QColor(high)}, {1, QColor(low)}});
    const QRectF above(world.topLeft(), QPointF(world.right(), horizon + 60));
    on.painter.fillRect(above, air);
    if (on.night) {
        scatter(above, 190, [&](QPointF at, qreal chance) {
            const Paint light(QColor(0xFFF6D8), 0.45 + chance * 0.55);
            chance > 0.88 ? on.fill(starAt(at, 6.5, 4, 0.28), light) : on.dot(at, 0.7 + chance * 1.2, light);
        });
    }
}

void drawSun(const Sketch& on, QPointF at, qreal size) {
    const Sketch it(on, at, size);
    if (on.night) {
        it.glow({}, 135, 0xC9D4FF, 0.5);
        it.dot({}, 38, QColor(0xFFF7DA));
        for (const auto& [centre, radius] :
             {std::pair(QPointF(-14, -10), 8.0), {{13, 13}, 10.0}, {{14, -17}, 4.5}, {{-13, 18}, 4.0}}) {
            it.dot(centre, radius, QColor(0xEADFB9));
        }
        return;
    }
    it.dot({}, 82, {0xFFFBD6, 0.22});
    it.dot({}, 60, {0xFFF6B8, 0.42});
    it.dot({}, 40, it.fade({0, -40}, 0xFFF08A, {0, 40}, 0xFFC93D));
}

void drawCloud(const Sketch& on, QPointF at, qreal size, QRgb shade) {
    const Sketch it(on, at, size);
    QPainterPath puffs;
    puffs.setFillRule(Qt::WindingFill);
    puffs.addRoundedRect(QRectF(-82, -26, 164, 26), 13, 13);
    puffs.addEllipse(QPointF(-44, -25), 23, 21);
    puffs.addEllipse(QPointF(-6, -36), 34, 33);
    puffs.addEllipse(QPointF(38, -26), 25, 23);
    it.fill(puffs, on.night ? it.fade({0, -66}, 0xE6DDF0, {0, 0}, 0x9A8FB8)
                            : it.fade({0, -34}, 0xFFFFFF, {0, 2}, shade));
}

void drawBirds(const Sketch& on, QPointF at, qreal size) {
    const Sketch it(on, at, size);
    if (on.night) {
        QLinearGradient tail(-70, -28, 20, 8);
        tail.setStops({{0, QColor(255, 246, 216, 0)}, {1, QColor(0xFFF6D8)}});
        it.facet({{-70, -28}, {21, 6}, {19, 10}}, tail);
        it.fill(starAt({20, 8}, 7, 4, 0.4), QColor(0xFFF6D8));
        return;
    }
    for (const QPointF bird : {QPointF(0, 0), QPointF(34, -16), QPointF(52, 10)}) {
        Sketch(it, bird, 1).line({{-12, -3}, {-6, -6}, {0, 0}, {0, 0}, {6, -7}, {12, -5}}, 0x4B6584, 2.2);
    }
}

void drawRainbow(const Sketch& on, QPointF centre, qreal radius) {
    constexpr std::array<QRgb, 6> bands{0xFF6B6B, 0xFFA94D, 0xFFE066, 0x69DB7C, 0x4DABF7, 0x9775FA};
    if (on.night) {
        return;
    }
    for (const QRgb band : bands) {
        const QRectF round(centre - QPointF(radius, radius), QSizeF(radius, radius) * 2);
        QPainterPath arch;
        arch.arcMoveTo(round, 0);
        arch.arcTo(round, 0, 180);
        on.stroke(arch, {band, 0.8}, 9);
        radius -= 9;
    }
}

void drawNorthernLights(const Sketch& on) {
    const auto curtain = [&](const QPolygonF& hem, QRgb colour, qreal tall) {
        const QPainterPath path = curveThrough(hem);
        constexpr int folds = 150;
        QPointF last = hem.first();
        for (int fold = 1; fold <= folds; ++fold) {
            const QPointF foot = path.pointAtPercent(qreal(fold) / folds);
            const QPointF rise(10, -tall * (0.85 + 0.15 * std::sin(fold * 0.45)));
            QLinearGradient light(foot, foot + QPointF(0, rise.y()));
            const auto faint = [&](int alpha) {
                return QColor(qRed(colour), qGreen(colour), qBlue(colour), alpha);
            };
            light.setStops({{0, faint(0)}, {0.14, faint(150)}, {0.5, faint(50)}, {1, faint(0)}});
            on.facet({last, foot, foot + rise, last + rise}, light);
            last = foot;
        }
    };
    curtain({{-260, 60}, {60, 120}, {330, 70}, {640, 130}, {920, 60}, {1260, 110}}, 0xB07BFF, 120);
    curtain({{-260, 190}, {20, 130}, {280, 175}, {560, 100}, {840, 160}, {1260, 90}}, 0x4DFFB8, 130);
}

void drawBalloon(const Sketch& on, QPointF at, qreal size, QRgb cloth) {
    const Sketch it(on, at, size);
    const auto gore = [](qreal wide) {
        return blobThrough({{0, -46},
                            {40 * wide, -12},
                            {24 * wide, 26},
                            {10 * wide, 42},
                            {10 * wide, 42},
                            {-10 * wide, 42},
                            {-10 * wide, 42},
                            {-24 * wide, 26},
                            {-40 * wide, -12}});
    };
    if (on.night) {
        it.glow({0, 10}, 95, 0xFFB45E, 0.45);
    }
    it.line({{-9, 42}, {-7, 58}}, 0x6B4A2B, 1.4);
    it.line({{9, 42}, {7, 58}}, 0x6B4A2B, 1.4);
    it.slab({-10, 55, 20, 14}, 4, 0xB07A43);
    it.fill(gore(1), QColor(cloth)); // Its flame lights it by night.
    it.fill(gore(0.66), QColor(0xFFF3D6));
    it.fill(gore(0.26), QColor(cloth));
}

void drawFireflies(const Sketch& on, const QRectF& area, int count) {
    scatter(area, on.night ? count : 0, [&](QPointF at, qreal chance) {
        on.glow(at, 10 + chance * 9, 0xE9FF7A, 0.65);
        on.dot(at, 1.8, QColor(0xFDFFD9));
    });
}

} // namespace guesswork::ui::scenery
