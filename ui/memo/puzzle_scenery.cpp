#include "ui/memo/puzzle_scenery.h"

#include "core/proof/endless.h"
#include "ui/painting/canvas.h"
#include "ui/scenery/sky_art.h"
#include "ui/trail/lands/land.h"

#include <QWidget>

namespace guesswork::ui {

PuzzleScenery::PuzzleScenery(QWidget* board) : LandPainter(board), board_(*board) {
    connect(this, &LandPainter::drawn, board, [board] { board->update(); });
}

int PuzzleScenery::chapterOf(const PuzzleInPlay& puzzle) {
    if (const int* number = std::get_if<int>(&puzzle.choice)) {
        return *number / proof::puzzlesPerChapter;
    }
    return (puzzle.level.value_or(1) - 1) * static_cast<int>(proof::chapters.size()) /
           proof::endlessLevels.most;
}

void PuzzleScenery::paint(Canvas& canvas, const QRectF& area, const PuzzleInPlay& puzzle) {
    const QRect box = area.toRect();
    const qreal scale = board_.devicePixelRatio();
    QRectF view = scenery::stage;
    view.setTop(view.bottom() - view.width() * area.height() / area.width());
    const LandOrder order{chapterOf(puzzle), view, box.size() * scale, isDark(board_.palette())};
    want({order});
    QBrush land(Sketch(canvas, {}, 1, order.night).lit(scenery::landOf(order.chapter).ground));
    if (const QImage drawing = picture(order); !drawing.isNull()) {
        land = QBrush(drawing);
        land.setTransform(QTransform::fromTranslate(box.x(), box.y()).scale(1 / scale, 1 / scale));
    }
    canvas.setPen(Qt::NoPen);
    canvas.setBrush(land);
    canvas.drawRoundedRect(box, canvas.em * 0.8, canvas.em * 0.8);
}

} // namespace guesswork::ui
