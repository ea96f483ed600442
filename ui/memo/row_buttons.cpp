#include "ui/memo/row_buttons.h"

#include "ui/widgets/button.h"

namespace guesswork::ui {

RowButtons::RowButtons(QWidget* parent)
    : Panel(parent), check_(new Button("check", Button::Look::Primary, this)),
      reveal_(new Button("reveal", Button::Look::Primary, this)),
      goOn_(new Button("goOn", Button::Look::Primary, this)) {
    goOn_->ignoreDoubleClicks();
    connect(check_, &Button::clicked, this, &RowButtons::checkWanted);
    connect(reveal_, &Button::clicked, this, &RowButtons::revealWanted);
    connect(goOn_, &Button::clicked, this, &RowButtons::goOnWanted);
}

void RowButtons::showScene(const MemoScene& scene, const QString& goOnCaption) {
    const auto code = scene.draft.code();
    check_->setCaption(scene.setting ? tr("Hand over") : tr("Check"));
    check_->setEnabled(code && !memo::faultOf(*code, scene.rules()));
    const bool byHand = scene.confirmRows || scene.contradictedRow || scene.isComputersTurn();
    check_->setVisible(scene.openRow() && (!scene.isDigits() || (byHand && !scene.setting)));
    reveal_->setCaption(tr("Reveal"));
    reveal_->setVisible(scene.isOver() && !scene.view.secret && !scene.marking);
    goOn_->setCaption(goOnCaption);
    goOn_->setVisible(scene.isOver() && reveal_->isHidden());
    setVisible(scene.isOver() || !check_->isHidden());
}

void RowButtons::arrange() {
    for (Button* button : {check_, reveal_, goOn_}) {
        button->setGeometry(rect());
    }
}

} // namespace guesswork::ui
