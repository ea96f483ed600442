#pragma once

#include "core/play/board_view.h"
#include "ui/trail/lands/land_painter.h"

#include <QImage>
#include <QRectF>

class QWidget;

namespace guesswork::ui {

class Canvas;

/// The land of the trail that a puzzle stands in.
class PuzzleScenery : public LandPainter {
public:
    /// It belongs to `board`, and has that repainted once a land is drawn.
    explicit PuzzleScenery(QWidget* board);

    void paint(Canvas& canvas, const QRectF& area, const PuzzleInPlay& puzzle);
    /// Endless puzzles go through the lands as their level rises.
    static int chapterOf(const PuzzleInPlay& puzzle);

private:
    QWidget& board_;
};

} // namespace guesswork::ui
