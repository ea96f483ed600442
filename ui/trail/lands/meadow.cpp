#include "ui/scenery/animal_art.h"
#include "ui/scenery/building_art.h"
#include "ui/scenery/ground_art.h"
#include "ui/scenery/plant_art.h"
#include "ui/scenery/sky_art.h"
#include "ui/trail/lands/land.h"

#include <cmath>

namespace guesswork::ui::scenery {
namespace {

void drawFarmland(const Sketch& on) {
    drawSky(on, 250, 0x5DB9F5, 0xDDF4FF);
    drawSun(on, {470, 78}, 1);
    drawCloud(on, {270, 120}, 0.9);
    drawCloud(on, {640, 84}, -0.6);
    drawCloud(on, {1010, 70}, 1);
    drawCloud(on, {-120, 60}, -0.8);
    drawCloud(on, {140, -70}, 0.7);
    drawBirds(on, {570, 140}, 0.9);
    drawMountain(on, {610, 168}, 80, 0xB5C9EE, 0x9FB4E2); // The end of the trail.
    drawHill(on, {{-260, 220}, {40, 186}, {330, 232}, {620, 228}, {900, 196}, {1260, 236}}, 330, 0xA9DBA8,
             0x8FCF9A);
    scatter({-240, 212, 470, 26}, 22,
            [&](QPointF at, qreal chance) { drawFir(on, at, 0.3 + chance * 0.12, 0x58A985); });
    drawHill(on, {{260, 300}, {470, 240}, {700, 262}, {900, 320}}, 330, 0xF7DE76, 0xEBC453);
    for (int furrow = 0; furrow < 7; ++furrow) {
        const qreal x = 410 + 36 * furrow;
        on.line({{x, 250 + std::abs(x - 500) * 0.08}, {x - 22, 274}, {x - 60, 310}}, {0xD9A93A, 0.6}, 3);
    }
    drawHill(on, {{-260, 290}, {60, 252}, {380, 296}, {620, 284}, {850, 248}, {1260, 300}}, 520, 0xA5E06C,
             0x7CC957);
    drawHill(on, {{-260, 470}, {100, 440}, {460, 492}, {800, 456}, {1260, 490}}, 660, 0x8FD65F, 0x5CB648);
    drawGrass(on, {-260, 300, 1520, 360}, 230, 0x58AE48, 0.42);
}

void drawMeadowLand(const Sketch& on, const Land& land) {
    drawFarmland(on);
    drawRoad(on, land.road, 0xFBE7B5, 0xD9B877);
    drawWindmill(on, {850, 268}, 1.05);
    drawTree(on, {975, 300}, 0.75, 0x4FAE4E);
    drawTree(on, {1120, 330}, 1, 0xF7A8C4, 0xFFFFFF);
    drawTree(on, {300, 284}, 0.72, 0xF7A8C4, 0xFFFFFF);
    drawBush(on, {730, 288}, 0.6);
    drawFence(
        on,
        {{770, 318}, {806, 324}, {842, 332}, {878, 341}, {914, 351}, {950, 362}, {986, 374}, {1022, 386}});
    drawSheep(on, {915, 412}, -0.85);
    drawSheep(on, {560, 486}, 0.9);
    drawSheep(on, {640, 500}, -0.55);
    drawCottage(on, {-110, 540}, 1.15, 0xFFF1D6, 0xE8654F);
    drawTree(on, {-60, 420}, 0.9, 0x4FAE4E, 0xE8403A);
    drawRabbit(on, {385, 505}, 0.85);
    drawBush(on, {318, 484}, 0.75, 0x45A34D, 0xFF6B8B);
    drawButterfly(on, {462, 470}, 0.9, 0xFF9A3D);
    drawButterfly(on, {872, 596}, -0.8, 0x5B9DFF);
    drawLantern(on, {722, 490}, -0.9, on.night);
    drawLantern(on, {400, 322}, 0.8, on.night);
    drawTree(on, {985, 590}, 1.25, 0x4FAE4E, 0xE8403A);
    drawBush(on, {1130, 640}, 1.4);
    drawBloom(on, {900, 664}, 1, 0xFFFFFF);
    drawBloom(on, {940, 672}, 1.3, 0xFF7BA9);
    drawBloom(on, {985, 668}, 1, 0xFFD93D);
    drawBloom(on, {24, 690}, 1.05, 0xB38BFF);
    drawBloom(on, {66, 694}, 0.9, 0xFFFFFF);
    drawFireflies(on, {-200, 280, 1400, 360}, 26);
}

} // namespace

Land meadow() {
    return {.road = {{-300, 590},
                     {60, 596},
                     {302, 584},
                     {468, 590},
                     {635, 580},
                     {800, 520},
                     {800, 425},
                     {665, 372},
                     {495, 366},
                     {325, 356},
                     {150, 312},
                     {-40, 300},
                     {-300, 330}},
            .stops = {2, 3, 4, 5, 7, 8, 9, 10},
            .signpost = {124, 562},
            .landmark = {850, 175},
            .ground = 0x8FD65F,
            .draw = drawMeadowLand};
}

} // namespace guesswork::ui::scenery
