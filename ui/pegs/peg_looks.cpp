#include "ui/pegs/peg_looks.h"

#include "ui/painting/sketch.h"
#include "ui/theme/theme.h"

#include <QLineF>

#include <cmath>
#include <numbers>

// A pattern is drawn about the peg's middle, and 1 is half the peg's width.
namespace guesswork::ui {
namespace {

constexpr int sectors = 8;

QPointF spoke(qreal length, qreal sector) {
    return QLineF::fromPolar(length, 90 + sector * 360 / sectors).p2();
}

void drawPetalPattern(const Sketch& peg, const QColor& body) {
    for (int sector = 0; sector < sectors; ++sector) {
        peg.dot(spoke(0.66, sector), 0.24, blend(body, Qt::white, 0.45));
        peg.line({{}, spoke(1.5, sector + 0.5)}, blend(body, Qt::black, 0.25), 0.04);
    }
}

void drawStripePattern(const Sketch& peg) {
    for (int sector = 0; sector < sectors; ++sector) {
        const QPointF lead = spoke(1.5, sector + 1.2);
        const QPointF tail = spoke(1.5, sector + 1.58);
        peg.blob({{}, {}, spoke(0.75, sector), lead, lead, tail, tail, spoke(0.75, sector + 0.38)},
                 {0xFFFFFF, 0.88});
    }
}

void drawFacetPattern(const Sketch& peg, const QColor& body) {
    for (int sector = 0; sector < sectors; ++sector) {
        const qreal light = std::cos((sector - 1) * 2 * std::numbers::pi / sectors); // From the top left.
        peg.solid(facetThrough({{}, spoke(1.6, sector - 0.5), spoke(1.6, sector + 0.5)}),
                  light > -0.1 ? blend(body, Qt::white, 0.12 + 0.45 * light)
                               : blend(body, Qt::black, -0.32 * light),
                  blend(body, Qt::white, 0.55), 0.03);
    }
}

void drawStarPattern(const Sketch& peg, const QPainterPath& outline, const QColor& body) {
    constexpr int stars = 10;
    peg.fill(outline, blend(body, 0x2A0A1E, 0.24));
    for (int index = 0; index < stars; ++index) {
        peg.fill(starAt(outline.pointAtPercent((index + 0.5) / stars) * 0.82, 0.16), 0xFFF6C9);
    }
}

} // namespace

PegShape roundPegIn(PegLook look, const QRectF& square) {
    QPainterPath outline = ovalAt({}, 1, 1);
    QPolygonF points;
    for (int sector = 0; sector < sectors; ++sector) {
        if (look == PegLook::Flowers) {
            points << spoke(0.95, sector - 0.28) << spoke(1, sector) << spoke(0.95, sector + 0.28)
                   << spoke(0.8, sector + 0.5) << spoke(0.8, sector + 0.5);
        } else {
            points << spoke(1.04, sector + 0.5);
        }
    }
    if (look == PegLook::Flowers || look == PegLook::Jewels) {
        outline = look == PegLook::Flowers ? blobThrough(points) : facetThrough(points);
    }
    const qreal half = square.width() / 2;
    return {QTransform(half, 0, 0, half, square.center().x(), square.center().y()).map(outline),
            square.center()};
}

void fillPegIn(QPainter& painter, PegLook look, const PegShape& shape, const QColor& body,
               qreal letterRadius) {
    const qreal half = shape.outline.boundingRect().width() / 2;
    const Sketch peg(painter, shape.middle, half);
    const QPainterPath outline =
        QTransform::fromScale(1 / half, 1 / half).map(shape.outline.translated(-shape.middle));
    peg.fill(outline, body);
    painter.setClipPath(outline, Qt::IntersectClip);
    switch (look) {
    case PegLook::Plain: return;
    case PegLook::Flowers: drawPetalPattern(peg, body); break;
    case PegLook::Sweets: drawStripePattern(peg); break;
    case PegLook::Jewels: drawFacetPattern(peg, body); break;
    case PegLook::Stars: drawStarPattern(peg, outline, body); break;
    }
    const qreal plain = letterRadius / half;
    const QColor edge =
        look == PegLook::Flowers ? blend(body, Qt::black, 0.25) : blend(body, Qt::white, 0.55);
    if (look == PegLook::Jewels) {
        peg.solid(roundPegIn(look, {-plain, -plain, 2 * plain, 2 * plain}).outline, body, edge, 0.04);
        peg.fill(starAt(spoke(plain + 0.08, 1), 0.22, 4, 0.24), 0xFFFFFF);
    } else {
        peg.solid(ovalAt({}, plain, plain), body, edge, 0.04);
    }
}

} // namespace guesswork::ui
