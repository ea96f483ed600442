#include "ui/scenery/building_art.h"

#include "ui/scenery/ground_art.h"
#include "ui/theme/theme.h"

#include <QLineF>

#include <array>
#include <utility>

namespace guesswork::ui::scenery {
namespace {

constexpr QRgb timber = 0xB07A43;
constexpr QRgb darkTimber = 0x74492A;
constexpr QRgb lamplight = 0xFFD569;
constexpr QRgb brightRed = 0xE8503F;

} // namespace

void drawWindow(const Sketch& on, QPointF centre, qreal radius) {
    const Sketch it(on, centre, radius / 10);
    if (on.night) {
        it.glow({}, 42, lamplight, 0.6);
    }
    it.solid(ovalAt({}, 10, 10), QColor(on.night ? lamplight : 0xBFE6FA), darkTimber, 2.6);
    it.line({{-10, 0}, {10, 0}}, darkTimber, 1.6);
    it.line({{0, -10}, {0, 10}}, darkTimber, 1.6);
}

void drawDoor(const Sketch& on, QPointF at, qreal size, QRgb paint) {
    const Sketch it(on, at, size);
    it.solid(blobThrough({{-13, 0}, {-13, 0}, {-13, -22}, {0, -36}, {13, -22}, {13, 0}, {13, 0}}), paint,
             darkTimber, 2.6);
    for (const qreal plank : {-4.5, 4.5}) {
        it.line({{plank, -32}, {plank, -2}}, {0x000000, 0.14}, 1.2);
    }
    it.dot({8, -15}, 2, lamplight);
}

void drawLantern(const Sketch& on, QPointF at, qreal size, bool lit) {
    const Sketch it(on, at, size);
    drawShadow(it, {}, 12);
    it.line({{0, 0}, {0, -62}, {8, -76}, {20, -70}}, darkTimber, 4);
    if (lit) {
        it.glow({20, -54}, 92, 0xFFC14D, 0.62);
    }
    it.solid(facetThrough({{12, -64}, {28, -64}, {26, -45}, {14, -45}}), QColor(lit ? 0xFFEDA8 : 0xFFF6DC),
             0x4A3A34, 2.2);
    it.facet({{8, -63}, {20, -73}, {32, -63}}, 0x4A3A34);
}

void drawFence(const Sketch& on, const QPolygonF& posts) {
    for (const qreal rail : {-10.0, -22.0}) {
        on.line(posts.translated(0, rail), 0xE9D9BC, 4);
    }
    for (const QPointF& post : posts) {
        Sketch(on, post, 1).facet({{-4, 0}, {-4, -29}, {0, -35}, {4, -29}, {4, 0}}, 0xFFF8E8);
    }
}

void drawCottage(const Sketch& on, QPointF at, qreal size, QRgb walls, QRgb roof) {
    const Sketch it(on, at, size);
    drawShadow(it, {4, 0}, 78);
    for (const auto& [puff, radius] :
         {std::pair(QPointF(38, -126), 7.0), {{47, -142}, 10.0}, {{62, -160}, 13.0}}) {
        it.dot(puff, radius, {0xFFFFFF, 0.6});
    }
    it.slab({26, -114, 17, 44}, 2, 0xB5654A);
    it.facet({{-52, 0}, {-52, -58}, {0, -104}, {52, -58}, {52, 0}}, walls);
    for (const qreal board : {-12.0, -26.0, -40.0, -54.0}) {
        it.line({{-51, board}, {51, board}}, {0x5A3418, 0.12}, 1.6);
    }
    const QPolygonF eaves{{-62, -50}, {-28, -76}, {0, -106}, {0, -106}, {28, -76}, {62, -50}};
    it.line(eaves.translated(0, 5), blend(roof, 0x3A1F2A, 0.35).rgb(), 14);
    it.line(eaves, roof, 15);
    drawDoor(it, {-20, 0}, 1.1, 0x2F9C9C);
    drawWindow(it, {23, -27}, 12);
    drawWindow(it, {0, -66}, 8);
}

void drawWindmill(const Sketch& on, QPointF at, qreal size) {
    const Sketch it(on, at, size);
    drawShadow(it, {4, 0}, 56);
    it.blob({{-40, 0}, {-40, 0}, {-24, -112}, {-24, -112}, {24, -112}, {24, -112}, {40, 0}, {40, 0}, {0, 4}},
            it.fade({-10, 0}, 0xFFF6E3, {40, 0}, 0xE2C9A2));
    it.blob({{-32, -108}, {-32, -108}, {-20, -134}, {0, -146}, {20, -134}, {32, -108}, {32, -108}},
            brightRed);
    drawDoor(it, {0, 3}, 1, 0xC9583F);
    drawWindow(it, {0, -62}, 8);
    for (int sail = 0; sail < 4; ++sail) {
        const Sketch arm(it, {0, -118}, 1, 32 + 90 * sail);
        arm.solid(facetThrough({{0, -24}, {0, -94}, {25, -94}, {20, -24}}), 0xFFFDF5, timber, 2.2);
        for (const qreal slat : {-41.0, -58.0, -76.0}) {
            arm.line({{0, slat}, {22, slat}}, timber, 1.4);
        }
        arm.line({{0, 0}, {0, -97}}, darkTimber, 4);
    }
    it.dot({0, -118}, 7, darkTimber);
}

void drawBridge(const Sketch& on, QPointF left, QPointF right) {
    constexpr int planks = 12;
    const auto along = [&](qreal share) {
        return left + (right - left) * share - QPointF(0, 56 * share * (1 - share));
    };
    const auto rail = [&](qreal down) {
        QPolygonF top;
        for (int post = 0; post <= 4; ++post) {
            const QPointF foot = along(post / 4.0) + QPointF(0, down);
            on.line({foot, foot - QPointF(0, 24)}, darkTimber, 6);
            top << foot - QPointF(0, 21);
        }
        on.line(top, 0x96602F, 5);
    };
    on.line({left + QPointF(14, 36), right + QPointF(-14, 36)}, {QColor(0x10283C), 0.2}, 18);
    on.line({along(0) + QPointF(0, 26), along(0.5) + QPointF(0, 26), along(1) + QPointF(0, 26)}, darkTimber,
            11);
    for (int plank = 0; plank < planks; ++plank) {
        const QPointF from = along(qreal(plank) / planks);
        const QPointF to = along(qreal(plank + 1) / planks);
        const QPointF half(0, 24);
        on.solid(facetThrough({from - half, to - half, to + half, from + half}),
                 plank % 2 == 0 ? 0xDDAA6B : 0xD09A5A, 0x96602F, 1.5);
    }
    rail(-22);
    rail(26);
}

void drawBoat(const Sketch& on, QPointF at, qreal size) {
    const Sketch it(on, at, size);
    it.line({{0, -12}, {0, -88}}, darkTimber, 3);
    it.blob({{4, -84}, {4, -84}, {28, -56}, {40, -20}, {40, -20}, {4, -20}, {4, -20}}, 0xFFFFFF);
    it.facet({{-4, -72}, {-4, -20}, {-34, -20}}, 0xFFC93D);
    it.blob({{-42, -16}, {-42, -16}, {48, -16}, {48, -16}, {30, 0}, {30, 0}, {-28, 0}, {-28, 0}}, brightRed);
    it.line({{-40, 1}, {44, 1}}, {0xFFFFFF, 0.75}, 3);
}

void drawLighthouse(const Sketch& on, QPointF at, qreal size) {
    const Sketch it(on, at, size);
    const auto storey = [](qreal from, qreal to) {
        return QPolygonF{{-30 + from * 0.09, -from},
                         {-30 + to * 0.09, -to},
                         {30 - to * 0.09, -to},
                         {30 - from * 0.09, -from}};
    };
    if (on.night) {
        QLinearGradient beam(0, 0, -460, 0);
        beam.setStops({{0, QColor(255, 236, 160, 170)}, {1, QColor(255, 236, 160, 0)}});
        it.facet({{0, -158}, {-460, -215}, {-460, -95}, {0, -148}}, beam);
        it.glow({0, -153}, 80, lamplight, 0.8);
    }
    it.facet(storey(0, 136), 0xFFFDF5);
    it.facet(storey(28, 56), brightRed);
    it.facet(storey(84, 112), brightRed);
    it.facet({{12, 0}, {7, -136}, {18, -136}, {30, 0}}, {0x1B2540, 0.13});
    it.solid(facetThrough({{-13, -140}, {-13, -166}, {13, -166}, {13, -140}}), QColor(0xFFE58F), 0x3B4668, 3);
    it.slab({-26, -143, 52, 8}, 3, 0x3B4668);
    it.blob({{-20, -165}, {-20, -165}, {0, -185}, {0, -185}, {20, -165}, {20, -165}}, brightRed);
    drawDoor(it, {}, 0.62, 0x3B6FB5);
    drawWindow(it, {0, -70}, 6);
}

void drawSandcastle(const Sketch& on, QPointF at, qreal size) {
    const Sketch it(on, at, size);
    drawShadow(it, {2, 0}, 62);
    drawFlag(it, {0, -74}, 0.32, 0x3F86E8);
    const auto tower = [&](qreal x, qreal tall, QRgb sand) {
        Sketch(it, {x, 0}, 1)
            .solid(facetThrough({{-18, 0},
                                 {-15, -tall},
                                 {-8, -tall},
                                 {-8, 7 - tall},
                                 {-3, 7 - tall},
                                 {-3, -tall},
                                 {3, -tall},
                                 {3, 7 - tall},
                                 {8, 7 - tall},
                                 {8, -tall},
                                 {15, -tall},
                                 {18, 0}}),
                   sand, 0xC48F45, 1.5);
    };
    tower(0, 76, 0xE3B266);
    it.slab({-30, -32, 60, 32}, 0, 0xD9A558);
    tower(-36, 52, 0xEDC079);
    tower(36, 52, 0xEDC079);
    drawDoor(it, {}, 0.6, 0x96602F);
}

void drawParasol(const Sketch& on, QPointF at, qreal size) {
    const Sketch it(on, at, size);
    it.facet({{-46, -8}, {40, -12}, {58, 14}, {-34, 20}}, 0x4DABF7);
    it.facet({{-20, -9}, {-4, -10}, {11, 17}, {-6, 18}}, 0xFFFFFF);
    it.facet({{12, -11}, {26, -11.5}, {43, 15}, {28, 16}}, 0xFFFFFF);
    const Sketch leaning(it, {-20, 0}, 1, 12);
    leaning.line({{0, 0}, {0, -108}}, 0xFFF8E8, 4);
    for (const auto& [wide, cloth] : {std::pair<qreal, QRgb>(62, 0xFF6B8B), {38, 0xFFFFFF}, {14, 0xFF6B8B}}) {
        leaning.blob({{-wide, -70},
                      {-wide, -70},
                      {-wide * 0.66, -94},
                      {0, -104},
                      {wide * 0.66, -94},
                      {wide, -70},
                      {wide, -70}},
                     cloth);
    }
}

void drawMineCart(const Sketch& on, QPointF at, qreal size) {
    const Sketch it(on, at, size);
    it.line({{-78, 1}, {78, 1}}, 0x9AA3B8, 4);
    drawCrystals(it, {-14, -42}, 0.48, 0xFF7BC1);
    drawCrystals(it, {16, -42}, 0.42, 0xFFD166);
    it.solid(facetThrough({{-42, -48}, {42, -48}, {33, -14}, {-33, -14}}), timber, darkTimber, 3);
    it.line({{-37, -31}, {37, -31}}, darkTimber, 1.6);
    it.line({{-44, -48}, {44, -48}}, 0x9AA3B8, 6);
    for (const qreal axle : {-20.0, 20.0}) {
        it.solid(ovalAt({axle, -11}, 9, 9), 0x9AA3B8, 0x2F3550, 4);
    }
}

void drawSnowman(const Sketch& on, QPointF at, qreal size) {
    const Sketch it(on, at, size);
    drawShadow(it, {4, 0}, 40);
    it.line({{-18, -60}, {-40, -68}, {-50, -82}}, darkTimber, 3.4);
    it.line({{18, -60}, {42, -62}, {52, -72}}, darkTimber, 3.4);
    for (const auto& [high, radius] : {std::pair(26.0, 30.0), {60.0, 22.0}, {90.0, 17.0}}) {
        it.solid(ovalAt({0, -high}, radius, radius * 0.94), it.fade({-4, 0}, 0xFFFFFF, {radius, 0}, 0xD3E4F8),
                 0xA9C4E6, 1.3);
    }
    it.line({{-15, -76}, {0, -73}, {15, -76}}, brightRed, 7);
    it.line({{10, -73}, {15, -56}}, brightRed, 7);
    for (const QPointF coal : {QPointF(-5, -94), {7, -94}, {0, -58}, {0, -46}, {0, -28}}) {
        it.dot(coal, 2.4, 0x2C3550);
    }
    it.facet({{1, -91}, {21, -86}, {1, -85}}, 0xF58A1F);
    it.slab({-12, -126, 24, 22}, 3, 0x2C3550);
    it.slab({-20, -107, 40, 5}, 2.5, 0x2C3550);
}

void drawTent(const Sketch& on, QPointF at, qreal size) {
    const Sketch it(on, at, size);
    drawShadow(it, {8, 0}, 66);
    it.facet({{-12, -62}, {34, -58}, {68, -4}, {28, 2}}, 0xE07A22);
    it.facet({{-12, -62}, {28, 2}, {-54, 0}}, 0xFFA53D);
    it.facet({{-12, -46}, {6, 1}, {-30, 0}}, QColor(on.night ? lamplight : 0x7A3F1B));
    if (on.night) {
        it.glow({-12, -12}, 70, lamplight, 0.55);
    }
}

void drawFlag(const Sketch& on, QPointF at, qreal size, QRgb cloth) {
    const Sketch it(on, at, size);
    it.blob({{0, -116},
             {0, -116},
             {24, -120},
             {50, -110},
             {74, -114},
             {74, -114},
             {62, -94},
             {62, -94},
             {74, -72},
             {74, -72},
             {48, -68},
             {24, -78},
             {0, -74},
             {0, -74}},
            QColor(cloth));
    it.fill(starAt({30, -97}, 13), QColor(0xFFE58F));
    it.line({{0, 0}, {0, -120}}, darkTimber, 5);
    it.dot({0, -123}, 5.5, QColor(0xFFC93D));
}

void drawBunting(const Sketch& on, QPointF from, QPointF to, int count) {
    constexpr std::array<QRgb, 5> colours{0xF0543C, 0xFFC93D, 0x3F86E8, 0x2FB873, 0xB07BFF};
    QPainterPath string(from);
    string.quadTo((from + to) / 2 + QPointF(0, QLineF(from, to).length() * 0.16), to);
    on.stroke(string, 0x74492A, 1.6);
    for (int pennant = 0; pennant < count; ++pennant) {
        const QPointF left = string.pointAtPercent((pennant + 0.2) / count);
        const QPointF right = string.pointAtPercent((pennant + 0.9) / count);
        on.facet({left, right, (left + right) / 2 + QPointF(0, 21)},
                 QColor(colours.at(pennant % colours.size())));
    }
}

} // namespace guesswork::ui::scenery
