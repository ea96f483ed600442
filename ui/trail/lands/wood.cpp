#include "ui/scenery/animal_art.h"
#include "ui/scenery/building_art.h"
#include "ui/scenery/ground_art.h"
#include "ui/scenery/plant_art.h"
#include "ui/scenery/sky_art.h"
#include "ui/trail/lands/land.h"

namespace guesswork::ui::scenery {
namespace {

void drawDeepWood(const Sketch& on) {
    drawSky(on, 290, 0x9FE0D0, 0xF6FBC9);
    on.glow({290, 130}, 260, 0xFFF9D6, on.night ? 0.3 : 0.9);
    const auto trunks = [&](int count, qreal foot, qreal wide, QRgb bark) {
        for (int trunk = 0; trunk < count; ++trunk) {
            const qreal x = world.left() + world.width() * (trunk + 0.3 * (trunk * 7 % 3)) / count;
            on.facet({{x - wide, foot},
                      {x - wide * 0.6, world.top()},
                      {x + wide * 0.6, world.top()},
                      {x + wide, foot}},
                     bark);
            on.line({{x, 150.0 + trunk % 4 * 22}, {x + 26, 112.0 + trunk % 4 * 22}, {x + 36, 40}}, bark,
                    wide * 0.55);
        }
    };
    trunks(17, 300, 8, 0xA3D6B4);
    scatter({-260, 262, 1520, 20}, 30,
            [&](QPointF at, qreal chance) { drawFir(on, at, 0.6 + chance * 0.4, 0x7CC49E); });
    trunks(8, 310, 15, 0x66A585);
    drawHill(on, {{-260, 290}, {100, 274}, {480, 296}, {850, 262}, {1260, 290}}, 660, 0x8CCB62, 0x3B9150);
    scatter({-260, 310, 1520, 340}, 26, [&](QPointF at, qreal chance) {
        on.oval(at, 30 + 40 * chance, 7 + 7 * chance, {0xE9F79A, 0.16});
    });
    drawGrass(on, {-260, 310, 1520, 350}, 150, 0x36894A, 0.1);
    scatter({-260, 330, 1520, 330}, 44, [&](QPointF at, qreal chance) {
        on.fill(leafBetween(at, at + QPointF(14, 14 * chance - 7), 0.5), chance > 0.5 ? 0xF2A93B : 0xE0742F);
    });
}

/// Somebody lives in it.
void drawOldOak(const Sketch& on, QPointF at) {
    constexpr QRgb bark = 0x8A5A35;
    const Sketch it(on, at, 1);
    drawShadow(it, {4, 0}, 130);
    it.line({{20, -200}, {90, -226}, {160, -232}, {200, -270}}, bark, 20);
    it.line({{-20, -230}, {-90, -270}, {-130, -340}}, bark, 28);
    it.blob({{-112, 4},
             {-112, 4},
             {-66, -40},
             {-52, -170},
             {-62, -380},
             {62, -380},
             {50, -170},
             {68, -40},
             {116, 4},
             {116, 4},
             {56, 2},
             {0, 10},
             {-56, 2}},
            it.fade({-50, 0}, 0xA9733F, {70, 0}, 0x6E4424));
    for (const QPointF knot : {QPointF(-38, -110), {34, -80}, {-26, -250}, {30, -230}, {-56, -20}}) {
        it.line({knot, knot + QPointF(5, -26), knot + QPointF(2, -52)}, {0x4A2A12, 0.3}, 3);
    }
    it.oval({0, 12}, 38, 8, 0xB9BDC4);
    drawDoor(it, {0, 6}, 2, 0xE8654F);
    drawWindow(it, {-6, -112}, 17);
    drawWindow(it, {12, -184}, 12);
    drawCrown(it, {212, -286}, 0.62, 0x55B04F);
    drawOwl(it, {126, -240}, 1.05);
}

void drawWoodLand(const Sketch& on, const Land& land) {
    drawDeepWood(on);
    drawRoad(on, land.road, 0xEBCF9A, 0xB8935A);
    drawFir(on, {60, 320}, 1.25);
    drawFir(on, {-120, 340}, 1.6);
    drawFir(on, {1090, 440}, 1.7);
    drawBush(on, {690, 306}, 0.9, 0x45A34D, 0x5B6BE8);
    drawOldOak(on, {545, 420});
    for (const qreal x : {200.0, 850.0, 1130.0, -60.0}) { // Sunbeams, or the moon's.
        QLinearGradient beam(0, 60, 0, 520);
        beam.setStops({{0, QColor(255, 252, 200, on.night ? 26 : 84)}, {1, QColor(255, 252, 200, 0)}});
        on.facet({{x, 0}, {x + 44, 0}, {x + 230, 520}, {x + 110, 520}}, beam);
    }
    on.slab({world.topLeft(), QPointF(world.right(), -130)}, 0, 0x2A7A4C);
    scatter({-260, -150, 1520, 110}, 18,
            [&](QPointF at, qreal chance) { drawCrown(on, at, 1.9 + chance * 0.6, 0x2F8A50); });
    for (int bough = 0; bough < 11; ++bough) {
        drawCrown(on, {-230.0 + 150 * bough, -28.0 + 16 * (bough % 2)}, 1.7,
                  bough % 3 == 0 ? 0x3F9F52 : 0x2F8A50);
    }
    drawCrown(on, {430, 52}, 1.55, 0x55B04F);
    drawCrown(on, {690, 56}, 1.5, 0x55B04F);
    drawCrown(on, {560, 34}, 1.9, 0x67BE52);
    drawToadstool(on, {440, 452}, 1);
    drawToadstool(on, {412, 464}, 0.6);
    drawToadstool(on, {640, 462}, 0.7, 0xF5A623);
    drawFox(on, {92, 606}, 1.15);
    drawLantern(on, {922, 560}, 0.95, on.night);
    drawFern(on, {-4, 668}, 1.4);
    drawFern(on, {-140, 640}, 1.5);
    drawToadstool(on, {178, 656}, 0.8, 0xB07BFF);
    drawFern(on, {990, 668}, 1.5);
    drawToadstool(on, {880, 654}, 1.35);
    drawToadstool(on, {836, 658}, 0.75);
    drawFireflies(on, {-200, 150, 1400, 480}, 44);
}

} // namespace

Land wood() {
    return {.road = {{-300, 400},
                     {-20, 392},
                     {120, 425},
                     {240, 520},
                     {385, 582},
                     {545, 590},
                     {700, 566},
                     {830, 490},
                     {725, 388},
                     {760, 325},
                     {885, 290},
                     {1060, 300},
                     {1300, 330}},
            .stops = {2, 3, 4, 5, 6, 7, 8, 10},
            .signpost = {306, 384},
            .landmark = {545, 335},
            .ground = 0x62AE58,
            .draw = drawWoodLand};
}

} // namespace guesswork::ui::scenery
