#include "ui/scenery/animal_art.h"
#include "ui/scenery/building_art.h"
#include "ui/scenery/ground_art.h"
#include "ui/scenery/plant_art.h"
#include "ui/scenery/sky_art.h"
#include "ui/trail/lands/land.h"

namespace guesswork::ui::scenery {
namespace {

void drawDripstones(const Sketch& on, qreal roof, int count, qreal longest, QRgb stone) {
    on.slab({world.topLeft(), QPointF(world.right(), roof + 1)}, 0, stone);
    for (int index = 0; index <= count; ++index) {
        const qreal wide = world.width() / count * 0.72;
        const qreal tip = longest * (0.3 + 0.175 * (index * 7 % 5));
        const Sketch it(on, {world.left() + world.width() * index / count, roof}, 1);
        it.blob({{-wide, 0},
                 {-wide, 0},
                 {-wide * 0.34, tip * 0.4},
                 {-3, tip},
                 {3, tip},
                 {wide * 0.34, tip * 0.4},
                 {wide, 0},
                 {wide, 0}},
                stone);
    }
}

void drawCavern(const Sketch& on, bool dark) {
    on.slab({world.topLeft(), QPointF(world.right(), 340)}, 0,
            on.fade({0, 0}, dark ? 0x1B1545 : 0x5B4A9E, {0, 320}, dark ? 0x3A2C7A : 0xA78BD9));
    on.glow({540, 250}, 330, dark ? 0x3FA9E8 : 0xBFF0FF, 0.55);
    const QRgb pillar = dark ? 0x2C2262 : 0x7F69BF;
    for (const qreal x : {-150.0, 90.0, 330.0, 760.0, 1010.0, 1200.0}) {
        Sketch(on, {x, 0}, 1)
            .blob({{-70, 0},
                   {-70, 0},
                   {70, 0},
                   {70, 0},
                   {16, 170},
                   {64, 330},
                   {64, 330},
                   {-64, 330},
                   {-64, 330},
                   {-14, 160}},
                  pillar);
    }
    drawDripstones(on, 44, 19, 120, dark ? 0x241B55 : 0x6753A8);
    drawDripstones(on, 4, 13, 105, dark ? 0x140F35 : 0x45367F);
    scatter({-260, -120, 1520, 150}, 60, [&](QPointF at, qreal chance) { // Glow-worms.
        on.glow(at, 6 + 7 * chance, 0x7DFFE8, dark ? 0.9 : 0.5);
    });
    drawHill(on, {{-260, 300}, {100, 280}, {480, 306}, {850, 268}, {1260, 296}}, 660,
             dark ? 0x45388A : 0x9A83CC, dark ? 0x1F1850 : 0x5E4C9E);
    scatter({-260, 320, 1520, 340}, 70, [&](QPointF at, qreal chance) {
        on.oval(at, 5 + 12 * chance, 2 + 3 * chance, {chance > 0.6 ? 0xFFFFFFU : 0x1B1040U, 0.12});
    });
}

void drawCavesLand(const Sketch& outside, const Land& land) {
    const bool dark = outside.night;
    const Sketch on(outside.painter, {}, 1); // No moon shines in here.
    drawCavern(on, dark);
    const QPainterPath pool =
        blobThrough({{392, 440}, {470, 396}, {610, 392}, {660, 446}, {610, 500}, {450, 496}});
    on.stroke(pool, dark ? 0x1B1545 : 0x54428F, 12);
    on.fill(pool, on.fade({0, 390}, 0x2FB4D9, {0, 500}, 0x7DF5E8));
    on.glow({528, 446}, 190, 0x5CF2E8, dark ? 0.4 : 0.2);
    drawRipples(on, {440, 410, 170, 74}, 9);
    drawRoad(on, land.road, dark ? 0x8374B8 : 0xE0D2F2, dark ? 0x54478F : 0xAF9AD9);
    drawDragon(on, {528, 322}, 1.22);
    drawCrystals(on, {50, 312}, 1.3, 0xFF7BC1);
    drawCrystals(on, {720, 286}, 0.9, 0x5CD9FF);
    drawCrystals(on, {985, 440}, 1.1, 0xFFD166);
    drawCrystals(on, {-130, 580}, 1.6, 0x5CD9FF);
    drawCrystals(on, {1130, 600}, 1.5, 0xFF7BC1);
    drawCrystals(on, {404, 480}, 0.55, 0xC08BFF);
    drawBat(on, {270, 170}, 0.9);
    drawBat(on, {760, 160}, -0.65);
    drawMineCart(on, {96, 628}, 1.1);
    drawLantern(on, {712, 500}, -0.8, true);
    drawLantern(on, {14, 520}, 0.9, true);
    drawRock(on, {972, 660}, 1.6, dark ? 0x3A2F78 : 0x7562B3);
    drawCrystals(on, {900, 662}, 1.15, 0x6BF2B0);
    drawToadstool(on, {822, 654}, 0.7, 0x3FC9F2);
    drawToadstool(on, {222, 652}, 0.6, 0x3FC9F2);
}

} // namespace

Land caves() {
    return {.road = {{-300, 380},
                     {-20, 384},
                     {125, 418},
                     {245, 516},
                     {385, 584},
                     {545, 590},
                     {705, 574},
                     {850, 504},
                     {745, 396},
                     {785, 330},
                     {900, 296},
                     {1060, 300},
                     {1300, 340}},
            .stops = {2, 3, 4, 5, 6, 7, 8, 10},
            .signpost = {272, 372},
            .landmark = {548, 270},
            .ground = 0x7F69BF,
            .draw = drawCavesLand};
}

} // namespace guesswork::ui::scenery
