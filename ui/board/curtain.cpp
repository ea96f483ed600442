#include "ui/board/curtain.h"

#include "ui/widgets/button.h"
#include "ui/widgets/label.h"

#include <QPainterPath>

namespace guesswork::ui {

Curtain::Curtain(QWidget* parent)
    : Panel(parent), headline_(new Label("handOverHeadline", 3.4, QFont::Bold, this)),
      detail_(new Label("handOverDetail", 1.4, QFont::Medium, this)),
      proceed_(new Button("proceed", Button::Look::Primary, this)) {
    proceed_->ignoreDoubleClicks();
    connect(proceed_, &Button::clicked, this, [this] { Q_EMIT commanded(command::Proceed()); });
}

QString Curtain::showHandOver(const MatchView& view, const Names& names, BoardId board) {
    const QString& setter = names.at(view.match.setter());
    const QString& guesser = names.at(view.match.guesser());
    if (view.handOver == HandOver::LookAway) {
        headline_->say({tr("%1, look away!").arg(guesser)});
        detail_->say(
            {(isMemo(board) ? tr("%1 is going to enter a secret.") : tr("%1 is going to enter a word."))
                 .arg(setter)});
        proceed_->setCaption(tr("Nobody is looking"));
    } else if (view.handOver == HandOver::Entered) {
        headline_->say({tr("The secret is hidden")});
        detail_->say({tr("%1, once you hand over, you cannot change it.").arg(setter)});
        proceed_->setCaption(tr("Hand over"));
    } else {
        headline_->say({tr("%1’s turn").arg(guesser)});
        detail_->say({tr("The secret is hidden. You can look now.")});
        proceed_->setCaption(tr("I am ready"));
    }
    if (stage_ != view.handOver) {
        stage_ = view.handOver;
        update();
    }
    rearrange();
    return tr("Press “%1” to go on.").arg(proceed_->accessibleName());
}

QStringList Curtain::news() const {
    return {headline_->text(), detail_->text()};
}

void Curtain::arrange() {
    const qreal unit = em(this);
    QRectF area = centred(inset(rect(), unit), {qreal(width()), unit * 24});
    eyes_ = takeTop(area, area.height() * 0.34);
    place(headline_, takeTop(area, area.height() * 0.38));
    place(detail_, takeTop(area, area.height() * 0.4));
    place(proceed_, centred(area, {proceed_->sizeHint().width() + unit * 4, unit * 3.2}));
}

/// Shut or open, for a child who does not read the words.
void Curtain::paintEyes(Canvas& canvas) const {
    const qreal side = eyes_.height() * 0.8;
    const QPen pen = roundPen(canvas.theme.ink, side * 0.07);
    for (const qreal offset : {-0.62, 0.62}) {
        const QRectF eye = squareAt(eyes_.center() + QPointF(offset * side, 0), side);
        if (stage_ == HandOver::TakeOver) {
            canvas.disc(eye, Qt::white, canvas.theme.ink, pen.widthF());
            canvas.disc(squareAt(eye.center(), side * 0.44), lightTheme().ink);
            canvas.disc(squareAt(eye.center() - QPointF(side, side) * 0.08, side * 0.13), Qt::white);
            continue;
        }
        const QRectF lid = inset(eye, side * 0.05).translated(0, -side * 0.3);
        QPainterPath path;
        path.arcMoveTo(lid, 200);
        path.arcTo(lid, 200, 140);
        for (const qreal angle : {225, 270, 315}) {
            path.moveTo(lid.center() + QLineF::fromPolar(lid.width() / 2, angle).p2());
            path.lineTo(lid.center() + QLineF::fromPolar(lid.width() * 0.7, angle).p2());
        }
        canvas.strokePath(path, pen);
    }
}

void Curtain::paintEvent(QPaintEvent* /*event*/) {
    Canvas canvas(this);
    const bool looksAway = stage_ != HandOver::TakeOver;
    canvas.box(rect(), canvas.em * 0.8, looksAway ? canvas.theme.goldTint : canvas.theme.goodTint,
               looksAway ? canvas.theme.gold : canvas.theme.good, canvas.em * 0.25);
    paintEyes(canvas);
}

} // namespace guesswork::ui
