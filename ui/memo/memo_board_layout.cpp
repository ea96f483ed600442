#include "ui/board/report_panel.h"
#include "ui/memo/coach/coach_panel.h"
#include "ui/memo/coach/notes_grid.h"
#include "ui/memo/coach/working_panel.h"
#include "ui/memo/memo_board.h"
#include "ui/memo/parts/mark_keys.h"
#include "ui/memo/parts/row_buttons.h"
#include "ui/memo/parts/rows_panel.h"
#include "ui/memo/parts/tray.h"
#include "ui/painting/canvas.h"
#include "ui/widgets/button.h"

// The rows' place depends only on the rules and the window, so the board never moves under the pointer.

namespace guesswork::ui {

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
    QRectF inside = inset(card_, gap);
    const bool roomy = !board_.isDigits() && board_.rules().rows <= 8;
    const QRectF tray = takeBottom(inside, unit * (roomy ? 4.2 : 3), unit * 0.4);
    place(rows_, inside);
    place(tray_, tray);
    place(markKeys_, tray);
    place(copy_, rows_->buttonSlot(secretRow).translated(rows_->pos()));
    // A row that is being marked needs its own slot for the marks.
    const QRectF beside =
        rows_->buttonSlot(board_.marking ? secretRow : board_.openRow().value_or(secretRow));
    place(buttons_, board_.isOver() ? centred(tray, QSizeF(16, 3) * unit) : beside.translated(rows_->pos()));
    return rest;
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
    const QRectF wide = board_.isDemonstration() ? side | keys : side;
    coach_->keepCornerFree(wide.width() - side.width());
    if (board_.isDemonstration()) {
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
    const QRectF before = card_;
    QRectF side = isPresented(this) ? arrangeRowsForRoom() : arrangeRows();
    working_->alignWith(rows_->y() + rows_->firstRow().top() - working_->y(), rows_->firstRow().height(),
                        rows_->markSize());
    place(report_, side);
    if (!notes_->isHidden()) {
        const qreal forHint = em(this) * (isPresented(this) ? 13.4 : 13);
        place(notes_, takeTop(side,
                              notes_->bestHeight(side.width(),
                                                 std::max(side.height() - forHint, side.height() * 0.45)),
                              em(this) * 0.5));
    }
    place(coach_, side);
    if (card_ != before) {
        update();
    }
}

void MemoBoard::paintEvent(QPaintEvent* /*event*/) {
    Canvas(this).card(card_);
}

} // namespace guesswork::ui
