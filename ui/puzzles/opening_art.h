#pragma once

#include "core/proof/openings.h"

#include <QRectF>

namespace guesswork::ui {

class Canvas;

/// The board of a question, and what the answer that was `picked` shows on it. `progress` goes from 0 to 1,
/// first as the question appears and then at each answer.
void paintQuestion(Canvas& canvas, const QRectF& area, const proof::opening::Question& question,
                   std::optional<int> picked, qreal progress);

} // namespace guesswork::ui
