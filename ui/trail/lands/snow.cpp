#include "ui/scenery/animal_art.h"
#include "ui/scenery/building_art.h"
#include "ui/scenery/ground_art.h"
#include "ui/scenery/plant_art.h"
#include "ui/scenery/sky_art.h"
#include "ui/trail/lands/land.h"

namespace guesswork::ui::scenery {
namespace {

void drawSnowfield(const Sketch& on) {
    drawSky(on, 270, 0x7DB8F0, 0xFFEAF0);
    if (on.night) {
        drawNorthernLights(on);
    } else {
        drawSun(on, {690, 96}, 0.8);
        drawCloud(on, {250, 96}, 0.7);
        drawCloud(on, {960, 80}, -0.8);
    }
    drawMountain(on, {-90, 130}, 170, 0xA9BFEA, 0x8CA3DB);
    drawMountain(on, {1080, 110}, 190, 0xA9BFEA, 0x8CA3DB);
    drawMountain(on, {180, 160}, 140, 0xB3C7EE, 0x97ADE0);
    drawMountain(on, {700, 176}, 130, 0xB3C7EE, 0x97ADE0);
    drawMountain(on, {470, 76}, 225, 0x97AEE3, 0x768ED0);
    scatter({-260, 280, 1520, 14}, 34,
            [&](QPointF at, qreal chance) { drawFir(on, at, 0.3 + chance * 0.16, 0x6FA3B0, true); });
    drawHill(on, {{-260, 296}, {80, 262}, {420, 302}, {800, 280}, {1260, 300}}, 520, 0xFFFFFF, 0xD5E6FA);
    drawHill(on, {{-260, 480}, {100, 446}, {460, 500}, {860, 450}, {1260, 490}}, 660, 0xFFFFFF, 0xCFE2F8);
    scatter({-260, 320, 1520, 330}, 34, [&](QPointF at, qreal chance) {
        Sketch(on, at, 0.7 + chance).line({{-16, 2}, {0, -2}, {16, 2}}, 0xBBD3F0, 2.2);
    });
}

void drawSnowLand(const Sketch& on, const Land& land) {
    drawSnowfield(on);
    const QPainterPath ice =
        blobThrough({{340, 480}, {420, 450}, {610, 452}, {690, 484}, {600, 520}, {420, 518}});
    on.solid(ice, on.fade({0, 450}, 0x8FD3F5, {0, 520}, 0xC4EEFF), 0xFFFFFF, 6);
    drawRipples(on, {400, 462, 220, 48}, 8);
    drawRoad(on, land.road, on.night ? 0x9FB4E0 : 0xC3D9F5, on.night ? 0x7F96C9 : 0x9FBCE6);
    drawFir(on, {985, 330}, 1.15, 0x2E7F6B, true);
    drawCottage(on, {860, 330}, 1.1, 0xB9713F, 0xFFFFFF);
    drawFir(on, {752, 312}, 0.7, 0x2E7F6B, true);
    drawFir(on, {1120, 440}, 1.5, 0x2E7F6B, true);
    drawFir(on, {-90, 480}, 1.4, 0x2E7F6B, true);
    drawFir(on, {270, 292}, 0.65, 0x2E7F6B, true);
    drawPenguin(on, {548, 500}, 0.9, 0xE8503F);
    drawPenguin(on, {604, 498}, -0.58, 0xFFC93D);
    drawRabbit(on, {296, 494}, 0.7);
    drawSnowman(on, {930, 530}, -1.05);
    drawLantern(on, {726, 492}, -0.85, on.night);
    drawLantern(on, {410, 330}, 0.75, on.night);
    drawFir(on, {985, 700}, 1.2, 0x2E7F6B, true);
    scatter({-260, -200, 1520, 860}, 170, [&](QPointF at, qreal chance) {
        on.dot(at, 1.4 + 2.2 * chance, {QColor(Qt::white), on.night ? 0.55 : 0.9});
    });
}

} // namespace

Land snow() {
    return {.road = {{-300, 620},
                     {60, 600},
                     {302, 586},
                     {468, 590},
                     {635, 588},
                     {802, 530},
                     {808, 432},
                     {672, 376},
                     {502, 370},
                     {335, 364},
                     {150, 322},
                     {-40, 312},
                     {-300, 340}},
            .stops = {2, 3, 4, 5, 7, 8, 9, 10},
            .signpost = {124, 566},
            .landmark = {872, 250},
            .ground = 0xE3EEFC,
            .draw = drawSnowLand};
}

} // namespace guesswork::ui::scenery
