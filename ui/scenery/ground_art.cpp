#include "ui/scenery/ground_art.h"

#include "core/random.h"
#include "ui/theme/theme.h"

#include <cmath>

namespace guesswork::ui::scenery {

void scatter(const QRectF& area, int count, const std::function<void(QPointF, qreal)>& draw) {
    Random random(static_cast<Seed>(count + qRound(std::abs(area.top()))));
    const auto share = [&random] { return random.below(1000) / 1000.0; };
    for (int index = 0; index < count; ++index) {
        const QPointF at(area.left() + area.width() * share(),
                         area.top() + area.height() * (index + 0.5) / count);
        draw(at, share());
    }
}

void drawHill(const Sketch& on, const QPolygonF& ridge, qreal foot, QRgb light, QRgb dark) {
    const QPainterPath crest = curveThrough(ridge);
    QPainterPath body = crest;
    body.lineTo(ridge.last().x(), foot);
    body.lineTo(ridge.first().x(), foot);
    on.fill(body, on.fade({0, ridge.boundingRect().top()}, light, {0, foot}, dark));
    on.stroke(crest.translated(0, 1.5), blend(light, Qt::white, 0.22).rgb(), 3.5);
}

void drawMountain(const Sketch& on, QPointF peak, qreal tall, QRgb light, QRgb dark) {
    const Sketch it(on, peak, tall / 100);
    it.facet({{0, 0}, {22, 22}, {32, 26}, {62, 62}, {112, 100}, {-112, 100}, {-58, 54}, {-44, 48}, {-18, 16}},
             it.fade({0, 20}, light, {0, 130}, blend(light, Qt::white, 0.45).rgb()));
    it.facet({{0, 0}, {22, 22}, {32, 26}, {62, 62}, {112, 100}, {14, 100}, {22, 70}, {4, 48}, {9, 28}},
             it.fade({0, 20}, dark, {0, 130}, blend(dark, Qt::white, 0.45).rgb()));
    it.facet({{0, 0}, {9, 28}, {5, 43}, {-6, 32}, {-15, 44}, {-20, 32}, {-35, 37}, {-18, 16}}, 0xFFFFFF);
    it.facet({{0, 0}, {22, 22}, {32, 26}, {42, 38}, {28, 35}, {24, 46}, {15, 35}, {5, 43}, {9, 28}},
             0xD5E3F7);
}

void drawShadow(const Sketch& on, QPointF at, qreal across) {
    on.oval(at, across, across * 0.2, {QColor(0x10283C), 0.17});
}

void drawRock(const Sketch& on, QPointF at, qreal size, QRgb stone) {
    const Sketch it(on, at, size);
    drawShadow(it, {3, 0}, 36);
    it.solid(facetThrough({{-28, -1}, {-22, -20}, {-6, -31}, {16, -26}, {29, -1}}), stone, stone, 5);
    const QRgb lighter = blend(stone, Qt::white, 0.3).rgb();
    it.solid(facetThrough({{-21, -20}, {-6, -31}, {14, -26}, {0, -17}}), lighter, lighter, 4);
    it.facet({{18, -26}, {31, 0}, {6, 1}, {4, -14}}, {0x1B2540, 0.16});
}

void drawCrystals(const Sketch& on, QPointF at, qreal size, QRgb colour) {
    const Sketch it(on, at, size);
    it.glow({0, -30}, 95, colour, on.night ? 0.6 : 0.4);
    const auto shard = [&](qreal x, qreal tall, qreal lean) {
        const Sketch one(it, {x, 0}, tall, lean);
        one.facet({{-8, 2}, {-12, -56}, {0, -76}, {12, -56}, {8, 2}}, QColor(colour));
        one.facet({{-8, 2}, {-12, -56}, {0, -76}, {-3, -54}, {-2, 2}}, blend(colour, Qt::white, 0.55));
        one.facet({{8, 2}, {12, -56}, {0, -76}, {6, -54}, {4, 2}}, blend(colour, 0x2A1560, 0.3));
    };
    shard(-10, 0.72, -32);
    shard(12, 0.8, 26);
    shard(0, 1.08, -3);
    shard(20, 0.42, 55);
    shard(-6, 0.42, -12);
    it.fill(starAt({14, -72}, 9, 4, 0.22), QColor(Qt::white));
}

void drawRoad(const Sketch& on, const QPolygonF& points, QRgb surface, QRgb verge) {
    // Seen from the side, it is wider across the picture than up it.
    constexpr qreal squash = 0.72;
    const Sketch flat(on, {}, 1);
    flat.painter.scale(1, squash);
    const QPainterPath middle = QTransform::fromScale(1, 1 / squash).map(curveThrough(points));
    flat.stroke(middle.translated(0, 3), verge, 76);
    flat.stroke(middle, surface, 64);
    Random random(1);
    for (const QPolygonF& stretch : middle.toSubpathPolygons()) {
        for (const QPointF& point : stretch) {
            const QPointF aside(random.below(40) - 20, random.below(44) - 22);
            flat.oval(point + aside, 2.5 + random.below(4), 2.6, {verge, 0.55});
        }
    }
}

void drawRipples(const Sketch& on, const QRectF& area, int count) {
    scatter(area, count, [&](QPointF at, qreal chance) {
        const qreal half = 7 + 14 * chance;
        on.slab({at.x() - half, at.y(), 2 * half, 2.6}, 1.3, {QColor(Qt::white), on.night ? 0.25 : 0.55});
    });
}

} // namespace guesswork::ui::scenery
