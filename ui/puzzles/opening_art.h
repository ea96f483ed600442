#pragma once

#include "core/proof/openings.h"

#include <QRectF>

namespace guesswork::ui {

class Canvas;

/// A part of the board that stands for one of the choices.
struct OpeningTarget {
    QRectF rect;
    int choice = 0;
};

std::vector<OpeningTarget> targetsOf(const proof::opening::Question& question, const QRectF& area);

/// The board of a question, and what the answer that was `picked` shows on it. `progress` goes from 0 to 1,
/// first as the question appears and then at each answer.
void paintQuestion(Canvas& canvas, const QRectF& area, const proof::opening::Question& question,
                   std::optional<int> picked, qreal progress);

/// A heap of marks that fills `area`, however large that is.
void paintLargeHeap(Canvas& canvas, const QRectF& area, const memo::Marks& marks);

} // namespace guesswork::ui
