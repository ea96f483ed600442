#include "ui/board/report_panel.h"
#include "ui/memo/coach/coach_panel.h"
#include "ui/memo/coach/memo_rival.h"
#include "ui/memo/coach/notes_grid.h"
#include "ui/memo/coach/working_panel.h"
#include "ui/memo/memo_board.h"
#include "ui/memo/parts/mark_keys.h"
#include "ui/memo/parts/row_buttons.h"
#include "ui/memo/parts/rows_panel.h"
#include "ui/memo/parts/tray.h"
#include "ui/memo/puzzle_scenery.h"
#include "ui/painting/canvas.h"
#include "ui/widgets/button.h"

// The rows' place depends only on the rules and the window, so the board never moves under the pointer.

namespace guesswork::ui {

namespace {

constexpr qreal guideBand = 8.2; // In em.

} // namespace

bool MemoBoard::hasScenery() const {
    constexpr int mostRows = 6; // With the answer.
    return board_.puzzle && board_.rules().rows <= mostRows && !isPresented(this);
}

void MemoBoard::arrangeInScenery() {
    const qreal unit = em(this);
    const qreal gap = unit * 0.6;
    scenery_ = centred(rect(), {unit * 80, qreal(height())});
    QRectF above = inset(scenery_, gap);
    const QRectF band = takeBottom(above, unit * guideBand, gap);
    // A small puzzle leaves more of the landscape in view.
    const qreal needed = unit * (26 + 7.5 * board_.rules().pegs + (board_.isDigits() ? 8 : 4));
    QRectF right = centred(above, {needed, above.height()});
    card_ = takeLeft(right, right.width() * 0.56, gap);
    place(notes_, right);
    place(report_, {right.topLeft(), band.bottomRight()});
    place(coach_, board_.isOver() ? QRectF(band.topLeft(), QPointF(card_.right(), band.bottom())) : band);
    arrangeCard();
}

/// Returns the room that is left for the notes, the hints and the review.
QRectF MemoBoard::arrangeRows() {
    const qreal unit = em(this);
    const qreal gap = unit * 0.6;
    QRectF rest = centred(rect(), {unit * 80, qreal(height())});
    const qreal whole = rest.width();
    card_ = takeLeft(rest, whole * (hasWorking() ? 0.385 : 0.48), gap);
    if (hasWorking()) {
        place(working_, takeLeft(rest, whole * 0.21, gap));
    }
    arrangeCard();
    return rest;
}

void MemoBoard::arrangeCard() {
    const qreal unit = em(this);
    QRectF inside = inset(card_, unit * 0.6);
    const bool roomy = !board_.isDigits() && board_.rules().rows <= (hasScenery() ? 4 : 8);
    const QRectF tray = takeBottom(inside, unit * (roomy ? 4.2 : 3), unit * 0.4);
    place(rows_, inside);
    place(tray_, tray);
    place(markKeys_, tray);
    place(copy_, rows_->buttonSlot(secretRow).translated(rows_->pos()));
    // A row that is being marked needs its own slot for the marks.
    const QRectF beside =
        rows_->buttonSlot(board_.marking ? secretRow : board_.openRow().value_or(secretRow));
    place(buttons_, board_.isOver() ? centred(tray, QSizeF(16, 3) * unit) : beside.translated(rows_->pos()));
}

/// The rows get the whole height, and all that is pressed stands at the right edge, within a person's reach.
QRectF MemoBoard::arrangeRowsForRoom() {
    const qreal unit = em(this);
    const qreal gap = unit * 0.4;
    QRectF rest = rect();
    QRectF keys = takeRight(rest, unit * 8.2, gap);
    const QRectF side = takeRight(rest, std::max(unit * 21.2, rest.width() * 0.48), gap);
    card_ = rest;
    place(rows_, inset(card_, gap));
    place(working_, side);
    // A demonstration has no keys, so its chart takes their place.
    const bool isWide = board_.isDemonstration() && coach_->showsChart();
    const QRectF wide = isWide ? side | keys : side;
    coach_->keepCornerFree(wide.width() - side.width());
    if (isWide) {
        keys.adjust(0, 0, -gap, -gap);
        buttons_->raise();
    }
    // Places are kept for buttons that come and go, so that the keys stay under the hand.
    place(buttons_, takeBottom(keys, unit * 3.2, gap));
    place(markKeys_, keys);
    place(copy_, takeBottom(keys, unit * 2.7, gap));
    flip_->setGeometry(copy_->geometry());
    place(tray_, keys);
    return wide;
}

void MemoBoard::arrange() {
    const std::pair before(card_, std::exchange(scenery_, {}));
    hasScenery() ? arrangeInScenery() : arrangeSideBySide();
    if (std::pair(card_, scenery_) != before) {
        update();
    }
}

void MemoBoard::arrangeSideBySide() {
    QRectF side = isPresented(this) ? arrangeRowsForRoom() : arrangeRows();
    working_->alignWith(rows_->y() + rows_->firstRow().top() - working_->y(), rows_->firstRow().height(),
                        rows_->markSize());
    if (rival_ != nullptr) {
        place(rival_, side);
    }
    place(report_, side);
    if (!notes_->isHidden()) {
        const qreal forHint = em(this) * (isPresented(this) ? 13.4 : 13.6);
        place(notes_, takeTop(side,
                              notes_->bestHeight(side.width(),
                                                 std::max(side.height() - forHint, side.height() * 0.45)),
                              em(this) * 0.5));
    }
    place(coach_, side);
}

void MemoBoard::paintEvent(QPaintEvent* /*event*/) {
    Canvas canvas(this);
    if (hasScenery() && !scenery_.isEmpty()) {
        land_ = land_ != nullptr ? land_ : new PuzzleScenery(this);
        land_->paint(canvas, scenery_, *board_.puzzle);
    }
    canvas.card(card_);
}

} // namespace guesswork::ui
