#include "ui/scenery/animal_art.h"
#include "ui/scenery/building_art.h"
#include "ui/scenery/ground_art.h"
#include "ui/scenery/plant_art.h"
#include "ui/scenery/sky_art.h"
#include "ui/trail/lands/land.h"

namespace guesswork::ui::scenery {
namespace {

void drawSea(const Sketch& on) {
    drawSky(on, 200, 0x4DB5F7, 0xE6F8FF);
    drawSun(on, {560, 84}, 1);
    drawCloud(on, {340, 104}, 0.8);
    drawCloud(on, {720, 150}, -0.5);
    drawCloud(on, {1120, 90}, 1);
    drawCloud(on, {-120, 120}, -0.7);
    drawBirds(on, {665, 62}, 0.9);
    on.slab({world.left(), 196, world.width(), 220}, 0, on.fade({0, 196}, 0x1F8FDB, {0, 360}, 0x62E3DC));
    drawRipples(on, {-260, 204, 1520, 110}, 56);
    scatter({530, 200, 60, 110}, 12, [&](QPointF at, qreal chance) { // The glitter of the sun or the moon.
        on.oval(at, 14 + 22 * chance, 1.8, {QColor(0xFFF6C9), 0.75});
    });
    drawWhale(on, {400, 256}, 0.85);
    drawBoat(on, {680, 262}, 0.75);
    drawBoat(on, {-110, 230}, -0.5);
    on.blob({{776, 292}, {822, 240}, {900, 222}, {1040, 236}, {1300, 226}, {1300, 330}, {900, 312}},
            on.fade({0, 230}, 0xA9A2A6, {0, 310}, 0x7C7A8C));
    on.blob(
        {{812, 250}, {850, 222}, {930, 214}, {1060, 226}, {1300, 216}, {1300, 256}, {1000, 256}, {900, 250}},
        0x7CC957);
    drawLighthouse(on, {892, 238}, 1.08);
    drawRock(on, {790, 304}, 0.8, 0x9593A3);
}

void drawShells(const Sketch& on) {
    scatter({-260, 390, 1520, 270}, 130,
            [&](QPointF at, qreal chance) { on.oval(at, 1.5 + 2 * chance, 1.3, {0xC9974D, 0.5}); });
    for (const QPointF at : {QPointF(250, 384), {560, 636}, {965, 640}, {-90, 600}}) {
        const Sketch star(on, at, 1, at.x());
        star.solid(starAt({}, 14, 5, 0.42), 0xFF8A5C, 0xFF8A5C, 5);
        star.dot({}, 2.6, 0xFFE0C2);
    }
    for (const QPointF at : {QPointF(690, 392), {200, 644}, {650, 630}, {1100, 430}}) {
        const Sketch shell(on, at, 1, at.y());
        shell.solid(blobThrough({{0, 9}, {0, 9}, {-13, -3}, {0, -12}, {13, -3}}), 0xFFE3EC, 0xE89BB2, 1.5);
        shell.line({{-5, -9}, {0, 8}, {0, 8}, {5, -9}}, 0xE89BB2, 1.2);
    }
}

void drawBeachLand(const Sketch& on, const Land& land) {
    drawSea(on);
    const QPolygonF shore{{-270, 330}, {0, 318}, {200, 346}, {420, 330}, {640, 348}, {860, 332}, {1270, 352}};
    on.line(shore.translated(26, -17), {0xFFFFFF, 0.4}, 5);
    on.line(shore, 0xFFFFFF, 14);
    drawHill(on, shore, 400, 0xE9C98A, 0xF3D99E);
    drawHill(on, shore.translated(0, 22), 660, 0xFDE9B4, 0xF5CE82);
    drawShells(on);
    drawRoad(on, land.road, 0xFFF7DF, 0xE3BB72);
    drawPalm(on, {24, 372}, 1.2);
    drawPalm(on, {-130, 400}, -1);
    drawPalm(on, {1110, 480}, -1.3);
    drawParasol(on, {810, 436}, 0.9);
    drawSandcastle(on, {566, 598}, 0.95);
    drawCrab(on, {84, 622}, 1.1);
    drawLantern(on, {640, 402}, 0.8, on.night);
    drawLantern(on, {318, 530}, 0.8, on.night);
    on.dot({884, 628}, 18, 0xFFFFFF); // A ball.
    on.fill(leafBetween({874, 613}, {894, 643}, 0.62), 0xF0543C);
    on.fill(leafBetween({874, 613}, {894, 643}, 0.22), 0xFFC93D);
}

} // namespace

Land beach() {
    return {.road = {{-300, 470},
                     {-40, 430},
                     {96, 452},
                     {202, 545},
                     {342, 590},
                     {455, 510},
                     {562, 424},
                     {672, 494},
                     {778, 584},
                     {918, 530},
                     {1060, 520},
                     {1300, 570}},
            .stops = {2, 3, 4, 5, 6, 7, 8, 9},
            .signpost = {372, 404},
            .landmark = {860, 150},
            .ground = 0xFDE9B4,
            .draw = drawBeachLand};
}

} // namespace guesswork::ui::scenery
