#include "ui/scenery/plant_art.h"

#include "ui/scenery/ground_art.h"
#include "ui/theme/theme.h"

#include <QLineF>

#include <array>
#include <cmath>

namespace guesswork::ui::scenery {
namespace {

QRgb sunlit(QRgb leaves, qreal share) {
    return blend(leaves, 0xF4FF9E, share).rgb();
}

QRgb shaded(QRgb leaves, qreal share) {
    return blend(leaves, 0x0C3B45, share).rgb();
}

QPainterPath clump(const QPolygonF& centres, qreal radius) {
    QPainterPath path;
    path.setFillRule(Qt::WindingFill);
    for (const QPointF& centre : centres) {
        path.addEllipse(centre, radius, radius * 0.92);
    }
    return path;
}

} // namespace

void drawCrown(const Sketch& on, QPointF centre, qreal size, QRgb leaves) {
    const Sketch it(on, centre, size);
    it.fill(clump({{-32, 14}, {0, 20}, {32, 14}, {30, -12}, {0, -4}}, 27), shaded(leaves, 0.26));
    it.fill(clump({{-34, 6}, {-4, 6}, {25, 0}, {15, -25}, {-18, -22}}, 26), leaves);
    it.fill(clump({{-21, -26}, {2, -33}, {-36, -3}}, 13), sunlit(leaves, 0.26));
}

void drawTree(const Sketch& on, QPointF at, qreal size, QRgb leaves, QRgb fruit) {
    const Sketch it(on, at, size);
    drawShadow(it, {4, 0}, 46);
    it.blob({{-14, 2}, {-14, 2}, {-7, -18}, {-7, -62}, {7, -62}, {7, -18}, {15, 2}, {15, 2}},
            it.fade({-8, 0}, 0x9A6638, {10, 0}, 0x6E4424));
    drawCrown(it, {0, -86}, 1, leaves);
    if (fruit != 0) {
        for (const QPointF place : {QPointF(-34, -76), {-10, -100}, {22, -106}, {8, -72}, {38, -78}}) {
            it.dot(place, 5.5, fruit);
            it.dot(place - QPointF(1.6, 1.8), 1.6, {0xFFFFFF, 0.7});
        }
    }
}

void drawFir(const Sketch& on, QPointF at, qreal size, QRgb needles, bool snowy) {
    const Sketch it(on, at, size);
    drawShadow(it, {3, 0}, 36);
    it.slab({-6, -24, 12, 25}, 3, 0x74492A);
    for (int tier = 0; tier < 3; ++tier) {
        const Sketch bough(it, {0, -18.0 - 31 * tier}, 1 - 0.21 * tier);
        bough.blob(
            {{0, -66}, {0, -66}, {20, -28}, {44, -4}, {44, -4}, {0, 3}, {-44, -4}, {-44, -4}, {-20, -28}},
            sunlit(needles, 0.06 * tier));
        bough.blob({{0, -66}, {0, -66}, {20, -28}, {44, -4}, {44, -4}, {8, 3}, {8, 3}},
                   shaded(needles, 0.25 - 0.05 * tier));
        if (snowy) {
            bough.blob({{0, -68},
                        {0, -68},
                        {17, -36},
                        {30, -18},
                        {15, -20},
                        {4, -13},
                        {-9, -21},
                        {-31, -16},
                        {-17, -36}},
                       bough.fade({-10, 0}, 0xFFFFFF, {30, 0}, 0xD3E4F8));
        }
    }
}

void drawPalm(const Sketch& on, QPointF at, qreal size) {
    const Sketch it(on, at, size);
    drawShadow(it, {16, 0}, 52);
    it.blob({{-12, 2},
             {-12, 2},
             {-4, -80},
             {24, -160},
             {24, -160},
             {35, -156},
             {35, -156},
             {12, -78},
             {12, 2},
             {12, 2}},
            0xB98650);
    for (const QPointF ring : {QPointF(0, -22), {1, -48}, {4, -74}, {10, -100}, {19, -126}}) {
        it.line({ring - QPointF(7, 1), ring + QPointF(0, 2), ring + QPointF(7, 1)}, 0x8E6136, 2.4);
    }
    const auto frond = [&](qreal side, qreal turn, QRgb green) {
        const Sketch leaf(it, {30, -160}, side, turn);
        leaf.blob({{0, 0},
                   {0, 0},
                   {44, -26},
                   {92, 12},
                   {92, 12},
                   {68, 0},
                   {68, 0},
                   {64, 8},
                   {64, 8},
                   {46, -3},
                   {46, -3},
                   {40, 6},
                   {40, 6}},
                  green);
    };
    for (const qreal side : {-1.0, 1.0}) {
        frond(side * 0.85, 38, 0x248A4C);
        frond(side * 0.85, -48, 0x35A557);
        frond(side, -6, 0x4DBE5F);
    }
    for (const QPointF nut : {QPointF(22, -152), {38, -150}, {30, -143}}) {
        it.solid(ovalAt(nut, 7, 7), 0x7A4B28, 0x5C361B, 1);
    }
}

void drawBush(const Sketch& on, QPointF at, qreal size, QRgb leaves, QRgb berries) {
    const Sketch it(on, at, size);
    drawShadow(it, {2, 0}, 50);
    it.fill(clump({{-28, -16}, {0, -17}, {28, -16}}, 19), shaded(leaves, 0.22));
    it.fill(clump({{-26, -21}, {-4, -32}, {19, -25}}, 18), leaves);
    it.fill(clump({{-9, -38}, {-30, -26}}, 8), sunlit(leaves, 0.25));
    if (berries != 0) {
        for (const QPointF place : {QPointF(-26, -14), {-10, -26}, {8, -36}, {10, -14}, {28, -22}}) {
            it.dot(place, 3.6, berries);
        }
    }
}

void drawFern(const Sketch& on, QPointF at, qreal size, QRgb leaves) {
    const Sketch it(on, at, size);
    for (const int angle : {158, 24, 128, 54, 92}) {
        const QPointF tip = QLineF::fromPolar(68 - std::abs(angle - 90) * 0.15, angle).p2();
        it.fill(leafBetween({}, tip, 0.3), sunlit(leaves, 0.2 - std::abs(angle - 90) / 360.0));
        it.line({{}, tip * 0.8}, shaded(leaves, 0.25), 1.3);
    }
}

void drawBloom(const Sketch& on, QPointF at, qreal size, QRgb petals) {
    const Sketch it(on, at, size);
    it.line({{0, 0}, {2, -20}, {0, -42}}, 0x2F8746, 3);
    it.fill(leafBetween({1, -8}, {20, -24}, 0.42), 0x3FA052);
    it.fill(leafBetween({1, -4}, {-17, -18}, 0.42), 0x3FA052);
    const QPointF heart(0, -46);
    QPolygonF centres;
    for (int petal = 0; petal < 6; ++petal) {
        centres << heart + QLineF::fromPolar(10, 60 * petal + 30).p2();
    }
    it.fill(clump(centres, 7), petals);
    it.dot(heart, 6, qGreen(petals) > 190 && qBlue(petals) < 120 ? 0x8A5630 : 0xFFC933);
}

void drawToadstool(const Sketch& on, QPointF at, qreal size, QRgb cap) {
    const Sketch it(on, at, size);
    drawShadow(it, {}, 18);
    if (on.night) {
        it.glow({0, -26}, 56, cap, 0.5);
    }
    it.blob({{-6, -26}, {6, -26}, {9, -2}, {-9, -2}}, on.night ? QColor(0xC9B9C4) : QColor(0xFFF1D8));
    it.blob({{-24, -22}, {-15, -39}, {0, -44}, {15, -39}, {24, -22}, {0, -19}}, QColor(cap));
    for (const QPointF spot : {QPointF(-13, -28), {0, -36}, {12, -28}}) {
        it.oval(spot, 4, 3.2, QColor(0xFFF6E6));
    }
}

void drawReeds(const Sketch& on, QPointF at, qreal size) {
    const Sketch it(on, at, size);
    for (const QPointF tip : {QPointF(-26, -40), {24, -46}, {-8, -52}}) {
        it.fill(leafBetween({tip.x() * 0.2, 0}, tip, 0.13), 0x3C9A4E);
    }
    for (const QPointF tip : {QPointF(-14, -66), {8, -76}}) {
        it.line({{tip.x() * 0.3, 0}, tip}, 0x2F7E43, 2.2);
        it.line({tip * 0.93, {tip.x() * 0.8, tip.y() * 0.73}}, 0x7C4A27, 7);
    }
}

void drawWaterLily(const Sketch& on, QPointF at, qreal size) {
    const Sketch it(on, at, size);
    it.oval({0, 2}, 26, 9, 0x2E8F55);
    it.oval({}, 25, 8, 0x55B963);
    for (const int angle : {165, 15, 130, 50, 90}) {
        it.fill(leafBetween({}, QLineF::fromPolar(19, angle).p2(), 0.55),
                angle % 15 == 0 ? 0xFFD6E6 : 0xFF9EC4);
    }
}

void drawGrass(const Sketch& on, const QRectF& area, int count, QRgb blades, qreal flowering) {
    constexpr std::array<QRgb, 4> colours{0xFFFFFF, 0xFFE14D, 0xFF9EC4, 0xFFFFFF};
    scatter(area, count, [&](QPointF at, qreal chance) {
        const Sketch it(on, at, 0.55 + 0.65 * (at.y() - area.top()) / area.height());
        if (chance < flowering) {
            it.fill(clump({{0, -4}, {3.8, -1.2}, {2.4, 3.2}, {-2.4, 3.2}, {-3.8, -1.2}}, 2.8),
                    colours.at(static_cast<std::size_t>(chance * 1000) % colours.size()));
            it.dot({}, 2.1, 0xF5A623);
        } else {
            it.facet({{-5, 0}, {-9, -10}, {-2, -4}, {0, -15}, {2, -4}, {9, -11}, {5, 0}}, blades);
        }
    });
}

} // namespace guesswork::ui::scenery
