#include "ui/trail/chest_art.h"

#include "ui/scenery/ground_art.h"

#include <QLineF>

#include <array>

namespace guesswork::ui {
namespace {

constexpr qreal ajar = 0.4; ///< From here on, the inside shows.
constexpr QRgb chestEdge = 0x4E2A12;
constexpr QRgb brass = 0xFFCB3D;
constexpr QRgb brassEdge = 0xA86A0B;

QPainterPath lidOutline() {
    return blobThrough({{-48, 0}, {-48, 0}, {-45, -22}, {-28, -33}, {28, -33}, {45, -22}, {48, 0}, {48, 0}});
}

void drawBrass(const Sketch& on, const QRectF& rect) {
    on.slab(rect.adjusted(-1, -1, 1, 1), 3, brassEdge);
    on.slab(rect, 2, on.fade(rect.topLeft(), 0xFFE58A, rect.bottomLeft(), 0xF5B324));
}

void drawTreasure(const Sketch& on) {
    for (const qreal reach : {42.0, 34.0}) { // No glow, which a PDF would show as a disc.
        on.oval({0, -56}, reach, reach * 0.7, {0xFFD569, 0.22});
    }
    on.solid(blobThrough({{-46, -38}, {-30, -56}, {0, -66}, {30, -56}, {46, -38}}), brass, brassEdge, 1.4);
    for (const QPointF coin : {QPointF(-18, -60), {4, -64}, {20, -59}, {-4, -50}, {-36, -47}, {36, -47}}) {
        on.solid(ovalAt(coin, 7, 4), 0xFFE58A, brassEdge, 1);
    }
    constexpr std::array<QRgb, 3> gems{0xE8483F, 0x3F86E8, 0x2FB873};
    const QPolygonF places{{-22, -50}, {-5, -67}, {19, -51}};
    for (int gem = 0; gem < places.size(); ++gem) {
        on.solid(ovalAt(places[gem], 7.5, 7.5), gems.at(gem), {chestEdge, 0.5}, 1);
        on.dot(places[gem] - QPointF(2.4, 2.6), 2, {0xFFFFFF, 0.85});
    }
    on.fill(starAt({24, -76}, 10, 4, 0.26), 0xFFFFFF);
    on.fill(starAt({-28, -72}, 7, 4, 0.26), 0xFFFFFF);
}

/// The lid turns about its hinge: first its front shrinks away, and then its inside grows.
void drawLid(const Sketch& on, qreal opening) {
    const Sketch lid(on, {0, -42}, 1);
    if (opening < ajar) {
        lid.painter.scale(1, 1 - opening * 2.2);
        lid.solid(lidOutline(), lid.fade({0, -33}, 0xD9893F, {0, 0}, 0xB5652A), chestEdge, 2.4);
        lid.line({{-44, -17}, {44, -17}}, {chestEdge, 0.35}, 1.5);
        drawBrass(lid, {-35, -32, 10, 31});
        drawBrass(lid, {25, -32, 10, 31});
        return;
    }
    lid.painter.scale(1, 0.1 + (opening - ajar) * 1.5);
    lid.solid(facetThrough({{-40, -2}, {-54, -52}, {54, -52}, {40, -2}}), 0xB5652A, chestEdge, 2.4);
    lid.facet({{-34, -2}, {-45, -46}, {45, -46}, {34, -2}}, 0x5C1A26);
    drawBrass(lid, {-55, -57, 110, 7});
    drawBrass(lid, {-7, -62, 14, 14});
}

} // namespace

void drawChest(const Sketch& on, QPointF foot, qreal size, qreal opening) {
    const Sketch it(on, foot, size);
    scenery::drawShadow(it, {}, 58);
    drawLid(it, opening);
    if (opening >= ajar) {
        const Sketch rising(it, {0, -40}, 0.5 + 0.5 * opening);
        drawTreasure(Sketch(rising, {0, 40}, 1));
    }
    it.solid(facetThrough({{-48, -42}, {48, -42}, {44, 0}, {-44, 0}}),
             it.fade({0, -42}, 0xB5652A, {0, 0}, 0x8A4A1E), chestEdge, 2.4);
    it.line({{-45, -20}, {45, -20}}, {chestEdge, 0.35}, 1.5);
    drawBrass(it, {-35, -41, 10, 40});
    drawBrass(it, {25, -41, 10, 40});
    drawBrass(it, {-49, -45, 98, 7});
    drawBrass(it, {-10, -44, 20, 22});
    it.dot({0, -35}, 3.6, chestEdge);
    it.facet({{0, -36}, {2.8, -26}, {-2.8, -26}}, chestEdge);
}

void drawRays(const Sketch& on, QPointF centre, qreal radius, qreal turn) {
    QRadialGradient light(centre, radius);
    light.setStops({{0, QColor(255, 214, 77, 230)}, {1, QColor(255, 214, 77, 0)}});
    QPolygonF rays;
    for (int angle = 0; angle < 360; angle += 30) {
        rays << centre << centre + QLineF::fromPolar(radius, turn + angle).p2()
             << centre + QLineF::fromPolar(radius, turn + angle + 16).p2();
    }
    on.facet(rays, light);
}

} // namespace guesswork::ui
