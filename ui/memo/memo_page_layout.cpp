#include "ui/memo/coach/coach_panel.h"
#include "ui/memo/coach/working_panel.h"
#include "ui/memo/mark_keys.h"
#include "ui/memo/memo_page.h"
#include "ui/memo/row_buttons.h"
#include "ui/memo/rows_panel.h"
#include "ui/memo/tray.h"
#include "ui/widgets/button.h"
#include "ui/widgets/panel.h"

#include <utility>

namespace guesswork::ui {

void MemoPage::placeCard(const QRectF& card) {
    if (std::exchange(card_, card) != card) {
        update();
    }
}

void MemoPage::arrangeBoard(const QRectF& area) {
    if (isPresented(this)) {
        arrangeForRoom(area);
        return;
    }
    const qreal unit = em(this);
    const qreal padding = unit * 0.7;
    QRectF inside = inset(area, padding);
    const QRectF tools = takeTop(inside, unit * 2.1, unit * 0.5);
    const bool roomy = !board_.isDigits() && board_.rules().rows <= 8;
    const QRectF tray = takeBottom(inside, unit * (roomy ? 4.5 : 3.3), unit * 0.5);

    const qreal wanted =
        std::max(rows_->bestWidth(inside.height()) + 2 * padding, unit * (board_.isDigits() ? 33 : 38));
    if (board_.isDigits() || !coach_->isHidden()) {
        QRectF both = centred(area, {wanted + unit * 32, area.height()});
        placeCard(takeLeft(both, std::min(wanted, both.width() * 0.56), unit * 0.75));
        place(working_, both);
        place(coach_, both);
    } else {
        placeCard(centred(area, {wanted, area.height()}));
    }
    const auto across = [&](const QRectF& strip) {
        return QRectF(card_.left() + padding, strip.top(), card_.width() - 2 * padding, strip.height());
    };
    placeInRow({colours_, digits_, nullptr, copy_, crossOut_, hide_}, across(tools), unit * 0.3);
    place(rows_, across(inside));
    place(buttons_, rows_->buttonSlot().translated(rows_->pos()));
    place(tray_, across(tray));
    place(result_, across(tray));
    place(markKeys_, across(tray));
    working_->alignWith(rows_->y() + rows_->firstRow().top() - working_->y(), rows_->firstRow().height());
}

/// The rows get the whole height, and all that is pressed stands at the right edge, within a person's reach.
void MemoPage::arrangeForRoom(const QRectF& area) {
    const qreal unit = em(this);
    const qreal gap = unit * 0.4;
    const bool withPanel = board_.isDigits() || !coach_->isHidden();
    const qreal wanted = rows_->bestWidth(area.height() - 2 * gap) + 2 * gap;
    QRectF rest = area;
    QRectF side = takeRight(
        rest, withPanel ? unit * 8.2 : std::clamp(area.width() - wanted - gap, unit * 9, unit * 13), gap);
    if (withPanel) {
        const qreal least = unit * (coach_->isHidden() && !board_.round.secret ? 12 : 18.5);
        const QRectF panel = takeRight(rest, std::max(least, rest.width() - wanted - gap), gap);
        place(working_, panel);
        // A demonstration has no keys, so its chart takes their place.
        const QRectF wide = board_.isDemonstration() ? panel | side : panel;
        place(coach_, wide);
        coach_->keepCornerFree(wide.width() - panel.width());
        if (board_.isDemonstration()) {
            side.adjust(0, 0, -gap, -gap);
            buttons_->raise();
        }
    }
    placeCard(rest);
    place(rows_, inset(card_, gap));
    working_->alignWith(rows_->y() + rows_->firstRow().top() - working_->y(), rows_->firstRow().height());

    // Places are kept for buttons that come and go, so that the keys stay under the hand.
    const QRectF button = takeBottom(side, unit * 3.2, gap);
    place(buttons_, button);
    place(result_, side);
    place(markKeys_, side);
    place(crossOut_, takeBottom(side, unit * 2.4, gap));
    if (!board_.isDigits()) {
        place(copy_, takeBottom(side, unit * 2.7, gap));
    }
    place(tray_, side);
}

void MemoPage::paintEvent(QPaintEvent* event) {
    GamePage::paintEvent(event);
    Canvas canvas(this);
    canvas.card(card_);
    if (board_.isOver()) { // The label's words change with it, which has this part painted.
        canvas.box(result_->geometry(), canvas.em * 0.6,
                   (board_.round.outcome == Outcome::Won) != board_.isComputersTurn() ? canvas.theme.goodTint
                                                                                      : canvas.theme.hollow);
    }
}

} // namespace guesswork::ui
