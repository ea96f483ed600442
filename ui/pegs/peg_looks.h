#pragma once

#include "core/play/keepsakes.h"

#include <QColor>
#include <QPainterPath>

class QPainter;

namespace guesswork::ui {

struct PegShape {
    QPainterPath outline;
    QPointF middle; ///< Where there is most room for the letter.
};

/// What a round peg becomes in `look`, filling `square`.
PegShape roundPegIn(PegLook look, const QRectF& square);

/// Fills a peg of any shape. The pattern keeps to the rim, so that the letter stands on plain `body`, in a
/// disc of `letterRadius`.
void fillPegIn(QPainter& painter, PegLook look, const PegShape& shape, const QColor& body,
               qreal letterRadius);

} // namespace guesswork::ui
