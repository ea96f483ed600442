#pragma once

#include "core/hangman/figure.h"

#include <QPainterPath>

#include <array>

namespace guesswork::ui {

class Canvas;

struct Beam {
    QPainterPath path;
    qreal width;
    bool shaded;
};

/// From back to front. These and the figure's paths are in the picture's own coordinates.
std::array<Beam, 4> gallowsBeams();
QPainterPath hangingPath(hangman::Stroke stroke);

/// The empty gallows, on a meadow that fills `area`.
void drawGallows(Canvas& canvas, const QRectF& area);

/// The first `strokes` of the figure; a fraction draws part of the next. `hope`, 1 to 0, shapes the mouth.
void drawHangingFigure(Canvas& canvas, const QRectF& area, qreal strokes, qreal hope);

/// The figure cheering on the grass. `progress`, 0 to 1, is its jump and the spread of the confetti.
void drawFreeFigure(Canvas& canvas, const QRectF& area, qreal progress);

} // namespace guesswork::ui
