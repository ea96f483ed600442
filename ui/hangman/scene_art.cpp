#include "ui/hangman/scene_art.h"

#include "ui/hangman/meadow_art.h"
#include "ui/painting/canvas.h"
#include "ui/scenery/animal_art.h"
#include "ui/scenery/building_art.h"
#include "ui/scenery/ground_art.h"
#include "ui/scenery/plant_art.h"
#include "ui/scenery/sky_art.h"

// The picture's square lies from (250, 0) to (750, 500) on the stage, with the ground at 455.
namespace guesswork::ui::scenery {
namespace {

constexpr qreal sceneFoot = 520;

void drawWoodScene(const Sketch& on) {
    drawSky(on, 420, 0xC4EFE0, 0xFBFDDA);
    drawSun(on, {440, 170}, 0.55);
    for (int fir = 0; fir < 22; ++fir) {
        drawFir(on, {-240.0 + 70 * fir, 472}, 1.1 + 0.16 * (fir * 2 % 5), on.night ? 0x4E9478 : 0xC3E6C6);
    }
    drawHill(on, {{-260, 440}, {200, 434}, {500, 446}, {800, 430}, {1260, 440}}, sceneFoot, 0x9AD46E,
             0x5FB057);
    drawGrass(on, {-260, 455, 1520, 45}, 50, 0x479A4C, 0.2);
    for (const qreal x : {-60.0, 110.0, 250.0, 756.0, 900.0, 1060.0}) {
        on.line({{x, 450}, {x + 4, 200}, {x, -340}}, 0x96643A, 44);
        for (const qreal high : {-260.0, -130.0, 0.0}) {
            drawCrown(on, {x, high}, 1.35, 0x4FAE4E);
        }
    }
    on.line({{750, 170}, {716, 158}, {676, 160}}, 0x96643A, 11);
    drawOwl(on, {700, 154}, 1);
    drawFox(on, {714, 478}, -1.05);
    drawToadstool(on, {274, 484}, 1.1);
    drawFireflies(on, {0, 200, 1000, 240}, 16);
}

void drawBeachScene(const Sketch& on) {
    drawSky(on, 350, 0xA5DCFF, 0xF0FAFF);
    drawSun(on, {696, 96}, 0.7);
    drawCloud(on, {286, 160}, 0.6);
    drawCloud(on, {900, 130}, -0.8);
    on.slab({world.left(), 350, world.width(), 100}, 0, on.fade({0, 350}, 0x7DCBF5, {0, 430}, 0xA5F0E8));
    drawRipples(on, {-260, 356, 1520, 56}, 40);
    drawBoat(on, {436, 376}, 0.55);
    drawWhale(on, {90, 396}, 0.8);
    const QPolygonF shore{{-270, 430}, {200, 420}, {480, 434}, {760, 420}, {1270, 432}};
    on.line(shore, 0xFFFFFF, 12);
    drawHill(on, shore, sceneFoot, 0xFDE9B4, 0xF5CE82);
    drawPalm(on, {792, 452}, -1.1);
    drawPalm(on, {222, 456}, 1.15);
    drawSandcastle(on, {890, 478}, 0.9);
    drawCrab(on, {706, 488}, 0.85);
}

void drawSnowScene(const Sketch& on) {
    drawSky(on, 420, 0xB5D8FA, 0xFFF0F4);
    if (on.night) {
        drawNorthernLights(on);
    } else {
        drawSun(on, {696, 110}, 0.6);
    }
    for (const QPointF peak : {QPointF(-60, 250), {960, 240}, {200, 280}, {690, 300}, {440, 260}}) {
        drawMountain(on, peak, 450 - peak.y(), on.night ? 0x7C93C9 : 0xD3DFF7,
                     on.night ? 0x6479B5 : 0xBECDF0);
    }
    drawHill(on, {{-260, 430}, {200, 424}, {500, 442}, {800, 420}, {1260, 434}}, sceneFoot, 0xFFFFFF,
             0xCFE2F8);
    drawFir(on, {262, 448}, 1.2, 0x2E7F6B, true);
    drawCottage(on, {110, 450}, 1.1, 0xB9713F, 0xFFFFFF);
    drawFir(on, {840, 450}, 1.5, 0x2E7F6B, true);
    drawSnowman(on, {712, 468}, -0.95);
    drawPenguin(on, {276, 492}, 0.8, 0xE8503F);
    scatter({-260, -200, 1520, 640}, 130, [&](QPointF at, qreal chance) {
        on.dot(at, 2 + 2.4 * chance, {QColor(Qt::white), on.night ? 0.5 : 0.95});
    });
}

} // namespace
} // namespace guesswork::ui::scenery

namespace guesswork::ui {

void drawScene(Canvas& canvas, const QRectF& area, WordScene scene) {
    if (scene == WordScene::Meadow) {
        drawMeadow(canvas, area);
        return;
    }
    const InPicture picture(canvas, area);
    const Sketch on(canvas, {-pictureSide / 2, 0}, pictureSide / 500, &canvas.theme == &darkTheme());
    if (scene == WordScene::Wood) {
        scenery::drawWoodScene(on);
    } else if (scene == WordScene::Beach) {
        scenery::drawBeachScene(on);
    } else {
        scenery::drawSnowScene(on);
    }
}

} // namespace guesswork::ui
