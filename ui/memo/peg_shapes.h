#pragma once

#include "core/memo/code.h"

#include <QPainterPath>

namespace guesswork::ui {

struct PegShape {
    QPainterPath outline;
    QPointF middle; ///< Where there is most room for the letter.
};

/// The shape that stands for a colour, filling `square`.
PegShape pegShape(memo::Symbol symbol, const QRectF& square);

} // namespace guesswork::ui
