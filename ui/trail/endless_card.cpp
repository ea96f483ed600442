#include "ui/trail/endless_card.h"

#include "ui/widgets/button.h"
#include "ui/widgets/label.h"

namespace guesswork::ui {

EndlessCard::EndlessCard(QWidget* parent)
    : Panel(parent), heading_(new Label("morePuzzles", 1.1, QFont::Bold, this)),
      count_(new Label("endlessSolved", 1, QFont::DemiBold, this)),
      play_(new Button("endless", Button::Look::Plain, this)) {
    heading_->setAlignment(Qt::AlignLeft | Qt::AlignVCenter);
    connect(play_, &Button::clicked, this, &EndlessCard::puzzleWanted);
}

void EndlessCard::showSolved(int solved) {
    heading_->say({tr("More puzzles")});
    //: How many puzzles. Keep it short.
    count_->say({tr("%n solved", nullptr, solved), Tone::Good});
    count_->setVisible(solved > 0);
    play_->setCaption(tr("One that suits me"));
    rearrange();
}

void EndlessCard::arrange() {
    const qreal unit = em(this);
    QRectF area = inset(rect(), unit * 0.5);
    place(play_, takeBottom(area, unit * 2.4, unit * 0.3));
    placeInRow({heading_, nullptr, count_}, area.adjusted(unit * 0.1, 0, -unit * 0.1, 0), unit * 0.3);
}

void EndlessCard::paintEvent(QPaintEvent* /*event*/) {
    Canvas(this).card(rect());
}

} // namespace guesswork::ui
