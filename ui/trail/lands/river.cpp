#include "ui/scenery/animal_art.h"
#include "ui/scenery/building_art.h"
#include "ui/scenery/ground_art.h"
#include "ui/scenery/plant_art.h"
#include "ui/scenery/sky_art.h"
#include "ui/trail/lands/land.h"

namespace guesswork::ui::scenery {
namespace {

void drawWaterfall(const Sketch& on) {
    for (const qreal side : {-1.0, 1.0}) {
        const Sketch cliff(on, {490, 0}, side);
        cliff.blob({{0, 120},
                    {0, 120},
                    {70, 104},
                    {170, 122},
                    {214, 190},
                    {262, 290},
                    {262, 290},
                    {0, 290},
                    {0, 290}},
                   cliff.fade({0, 110}, 0xB3A9A6, {0, 290}, 0x837F8F));
        cliff.facet({{96, 150}, {150, 144}, {176, 214}, {120, 200}}, {0xFFFFFF, 0.14});
        cliff.facet({{50, 190}, {104, 216}, {130, 290}, {50, 290}}, {0x1B2540, 0.14});
        cliff.blob(
            {{42, 112}, {84, 96}, {168, 112}, {192, 150}, {156, 138}, {128, 146}, {98, 130}, {58, 138}},
            0x7CC957);
        drawFir(cliff, {100, 112}, 0.52 + 0.08 * side);
        drawFir(cliff, {148, 122}, 0.42);
    }
    on.slab({440, 108, 100, 190}, 16, on.fade({0, 108}, 0x56BDF0, {0, 290}, 0xD8F4FF));
    scatter({448, 116, 84, 120}, 16, [&](QPointF at, qreal chance) {
        on.line({at, at + QPointF(0, 22 + 30 * chance)}, {QColor(Qt::white), on.night ? 0.3 : 0.65}, 3);
    });
}

void drawStream(const Sketch& on) {
    const QPainterPath water = blobThrough({{400, 282},
                                            {580, 282},
                                            {556, 350},
                                            {590, 430},
                                            {690, 472},
                                            {600, 522},
                                            {520, 580},
                                            {530, 700},
                                            {350, 700},
                                            {362, 590},
                                            {300, 510},
                                            {262, 462},
                                            {392, 420},
                                            {416, 350}});
    on.stroke(water, 0xE9D8A6, 18);
    on.fill(water, on.fade({0, 280}, 0x7DD6F7, {0, 660}, 0x2F9FE0));
    drawRipples(on, {340, 440, 270, 76}, 12);
    drawRipples(on, {400, 610, 90, 50}, 3);
    scatter({424, 276, 132, 20}, 16,
            [&](QPointF at, qreal chance) { on.dot(at, 10 + 8 * chance, {0xFFFFFF, 0.9}); });
}

void drawRiverLand(const Sketch& on, const Land& land) {
    drawSky(on, 260, 0x62BDF5, 0xE3F6FF);
    drawSun(on, {880, 84}, 0.85);
    drawRainbow(on, {560, 290}, 262);
    drawCloud(on, {215, 130}, 0.8);
    drawCloud(on, {1080, 140}, -0.9);
    drawCloud(on, {-130, 90}, 1);
    drawBirds(on, {740, 70}, 0.8);
    drawHill(on, {{-260, 230}, {60, 190}, {400, 240}, {760, 214}, {1000, 232}, {1260, 200}}, 320, 0xA2D8B4,
             0x86C9A0);
    drawWaterfall(on);
    drawHill(on, {{-260, 270}, {100, 256}, {490, 286}, {850, 262}, {1260, 280}}, 660, 0x9FDD70, 0x52B056);
    drawGrass(on, {-260, 295, 1520, 365}, 190, 0x4BA54C, 0.25);
    drawRoad(on, land.road, 0xF7E3B4, 0xD2B075);
    drawStream(on);
    drawBridge(on, {392, 372}, {578, 370});
    drawBridge(on, {338, 592}, {542, 594});
    drawTree(on, {770, 286}, 0.75);
    drawCottage(on, {910, 312}, 0.9, 0xFFF1D6, 0x4A82D9);
    drawTree(on, {1060, 340}, 1.1, 0x6BBE4F);
    drawTree(on, {-110, 330}, 1.1, 0xF2B544);
    drawRock(on, {385, 300}, 0.8);
    drawRock(on, {598, 302}, -0.9);
    drawDuck(on, {540, 486}, 1, 0xFFFFFF);
    drawDuck(on, {488, 494}, 0.52, 0xFFDB4D);
    drawDuck(on, {452, 486}, 0.52, 0xFFDB4D);
    drawFrog(on, {345, 478}, 0.85);
    drawWaterLily(on, {622, 476}, 0.8);
    drawWaterLily(on, {398, 516}, 0.7);
    drawReeds(on, {250, 484}, 0.9);
    drawReeds(on, {708, 490}, -0.85);
    drawLantern(on, {770, 496}, 0.85, on.night);
    drawLantern(on, {190, 500}, -0.85, on.night);
    drawButterfly(on, {60, 440}, 0.9, 0xFF7BA9);
    drawBush(on, {965, 662}, 1.3, 0x45A34D, 0xFFE14D);
    drawBloom(on, {890, 674}, 0.95, 0x7BA8FF);
    drawTree(on, {1130, 600}, 1.4);
    drawFireflies(on, {-200, 280, 1400, 360}, 28);
}

} // namespace

Land river() {
    return {.road = {{-300, 400},
                     {60, 388},
                     {305, 372},
                     {480, 368},
                     {655, 370},
                     {805, 398},
                     {905, 498},
                     {770, 586},
                     {615, 590},
                     {440, 590},
                     {262, 590},
                     {100, 572},
                     {-80, 560},
                     {-300, 590}},
            .stops = {2, 4, 5, 6, 7, 8, 10, 11},
            .signpost = {124, 352},
            .landmark = {490, 200},
            .ground = 0x7CC957,
            .draw = drawRiverLand};
}

} // namespace guesswork::ui::scenery
