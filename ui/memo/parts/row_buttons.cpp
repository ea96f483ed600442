#include "ui/memo/parts/row_buttons.h"

#include "ui/widgets/button.h"

namespace guesswork::ui {

RowButtons::RowButtons(QWidget* parent)
    : Panel(parent), check_(new Button("check", Button::Look::Primary, this)),
      reveal_(new Button("reveal", Button::Look::Primary, this)),
      nextGame_(new Button("nextGame", Button::Look::Primary, this)) {
    nextGame_->ignoreDoubleClicks();
    reveal_->ignoreDoubleClicks();
    connect(check_, &Button::clicked, this, &RowButtons::checkWanted);
    connect(reveal_, &Button::clicked, this, &RowButtons::revealWanted);
    connect(nextGame_, &Button::clicked, this, &RowButtons::nextGameWanted);
}

void RowButtons::showBoard(const MemoBoardView& board, const QString& nextGameCaption) {
    const auto code = board.draft.code();
    check_->setCaption(board.setting ? tr("Hand over") : tr("Check"));
    check_->setEnabled(code && !memo::faultOf(*code, board.rules()));
    const bool byHand = board.confirmRows || board.contradictedRow || board.isComputersTurn();
    check_->setVisible(board.openRow() && (!board.isDigits() || (byHand && !board.setting)));
    reveal_->setCaption(tr("Reveal"));
    reveal_->setVisible(board.isOver() && !board.round.secret && !board.marking);
    nextGame_->setCaption(nextGameCaption);
    nextGame_->setVisible(board.isOver() && reveal_->isHidden());
    setVisible(board.isOver() || !check_->isHidden());
}

void RowButtons::arrange() {
    for (Button* button : {check_, reveal_, nextGame_}) {
        button->setGeometry(rect());
    }
}

} // namespace guesswork::ui
