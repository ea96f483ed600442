#include "ui/scenery/animal_art.h"
#include "ui/scenery/building_art.h"
#include "ui/scenery/ground_art.h"
#include "ui/scenery/plant_art.h"
#include "ui/scenery/sky_art.h"
#include "ui/trail/lands/land.h"

namespace guesswork::ui::scenery {
namespace {

void drawCloudBank(const Sketch& on, const QRectF& area, int count, QRgb light, QRgb shade) {
    on.slab({QPointF(world.left(), area.bottom()), world.bottomRight()}, 0, shade);
    for (int puff = 0; puff <= count; ++puff) {
        const QPointF at(area.left() + area.width() * puff / count,
                         area.bottom() - area.height() * (puff * 3 % 4) / 4);
        const qreal radius = area.width() / count * 0.78;
        on.oval(at, radius, radius * 0.62,
                on.fade(at - QPointF(0, radius * 0.6), light, at + QPointF(0, radius * 0.2), shade));
    }
}

void drawPeak(const Sketch& on) {
    on.blob({{-60, 700},
             {-60, 700},
             {30, 540},
             {170, 440},
             {240, 310},
             {340, 250},
             {390, 190},
             {520, 166},
             {650, 190},
             {700, 290},
             {790, 390},
             {880, 480},
             {1060, 700},
             {1060, 700}},
            on.fade({0, 180}, 0xB4B2DB, {0, 660}, 0x7C78B3));
    on.blob({{650, 190},
             {650, 190},
             {700, 290},
             {790, 390},
             {880, 480},
             {1060, 700},
             {1060, 700},
             {830, 700},
             {830, 700},
             {790, 520},
             {790, 520},
             {690, 400},
             {690, 400},
             {640, 290}},
            {0x2A2260, 0.2});
    for (const QPointF crag : {QPointF(250, 450), {420, 500}, {600, 310}, {560, 510}, {860, 600}}) {
        const Sketch it(on, crag, 1);
        it.facet({{-40, 14}, {-6, -22}, {4, 14}}, {0xFFFFFF, 0.2});
        it.facet({{4, 14}, {-6, -22}, {42, 14}}, {0x2A2260, 0.18});
    }
    on.blob({{318, 262},
             {384, 186},
             {520, 160},
             {654, 186},
             {694, 276},
             {652, 262},
             {618, 296},
             {570, 268},
             {510, 304},
             {456, 272},
             {390, 290}},
            on.fade({420, 170}, 0xFFFFFF, {690, 300}, 0xDCE4FA));
}

void drawSummitLand(const Sketch& on, const Land& land) {
    drawSky(on, 400, 0x7FA6FF, 0xFFD6CC);
    drawSun(on, {150, 300}, 1.5);
    drawBirds(on, {250, 130}, 1);
    drawMountain(on, {-40, 310}, 150, 0xC9B5E3, 0xAE9AD6);
    drawMountain(on, {930, 290}, 170, 0xC9B5E3, 0xAE9AD6);
    drawMountain(on, {1150, 330}, 130, 0xC9B5E3, 0xAE9AD6);
    drawCloudBank(on, {-260, 400, 1520, 40}, 20, 0xFFF6EC, 0xF7CFD2);
    drawCloudBank(on, {-260, 490, 1520, 44}, 14, 0xFFFFFF, 0xEBCBE3);
    drawBalloon(on, {858, 130}, 1.25, 0xF0543C);
    drawBalloon(on, {968, 226}, 0.55, 0x3F86E8);
    drawBalloon(on, {-130, 150}, 0.8, 0x2FB873);
    drawPeak(on);
    drawRoad(on, land.road, 0xF7EBDD, 0xBFA9B8);
    on.line({{392, 214}, {392, 132}}, 0x74492A, 4);
    drawBunting(on, {392, 134}, {626, 84}, 9);
    drawBunting(on, {626, 84}, {742, 338}, 11);
    drawFlag(on, {626, 212}, 1.3, 0xF0543C);
    drawGoat(on, {824, 440}, -0.95);
    drawTent(on, {470, 520}, 0.8);
    drawFir(on, {200, 440}, 0.6, 0x2E7F6B, true);
    drawFir(on, {892, 590}, 0.8, 0x2E7F6B, true);
    drawLantern(on, {640, 530}, 0.75, on.night);
    drawLantern(on, {290, 500}, 0.75, on.night);
    for (const QPointF at : {QPointF(-190, 680), {-20, 690}, {960, 680}, {1140, 672}}) {
        drawCloud(on, at, 1.45, 0xEBD5EE);
    }
}

} // namespace

Land summit() {
    return {.road = {{-20, 680},
                     {130, 616},
                     {302, 588},
                     {458, 590},
                     {612, 588},
                     {788, 536},
                     {760, 440},
                     {645, 392},
                     {490, 390},
                     {335, 345},
                     {375, 262},
                     {520, 206}},
            .stops = {2, 3, 4, 5, 7, 8, 9, 11},
            .signpost = {124, 572},
            .landmark = {740, 140},
            .ground = 0x9A97C9,
            .draw = drawSummitLand};
}

} // namespace guesswork::ui::scenery
