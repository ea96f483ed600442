#include "ui/trail/walker.h"

#include "ui/guide/speech_bubble.h"
#include "ui/painting/canvas.h"
#include "ui/painting/stamp.h"
#include "ui/widgets/label.h"
#include "ui/widgets/panel.h"

#include <QPaintEvent>
#include <QVariantAnimation>

#include <algorithm>
#include <cmath>
#include <limits>

namespace guesswork::ui {
namespace {

/// The point of `rect` that is nearest to `point`.
QPointF nearestIn(const QRectF& rect, const QPointF& point) {
    return {std::clamp(point.x(), rect.left(), rect.right()),
            std::clamp(point.y(), rect.top(), rect.bottom())};
}

QPointF headOf(const QRectF& pip) {
    return pip.center() - QPointF(0, pip.height() * 0.1);
}

struct Spot {
    QRectF box = {};
    qreal cost = std::numeric_limits<qreal>::max();
};

/// The free place for a bubble that is nearest to Pip's head, and rather above it than below.
Spot spotFor(const QSizeF& size, const QRectF& pip, const QRectF& room, const QList<QRectF>& controls) {
    const QPointF head = headOf(pip);
    const QRectF around = inset(pip, -pip.width() * 3) & room;
    const int step = std::max(1, qCeil(pip.width() / 16));
    const QRectF clearOfPip = inset(pip, -pip.width() * 0.06);
    Spot best;
    for (int y = qCeil(around.top()); y + size.height() <= around.bottom(); y += step) {
        for (int x = qCeil(around.left()); x + size.width() <= around.right(); x += step) {
            const QRectF box(QPointF(x, y), size);
            const qreal cost = QLineF(nearestIn(box, head), head).length() +
                               std::abs(box.center().x() - head.x()) * 0.05 +
                               std::abs(box.center().y() - pip.top()) * 0.25;
            const QPointF tail = (nearestIn(box, head) + nearestIn(pip, box.center())) / 2;
            const auto isInTheWay = [&](const QRectF& each) {
                return each.intersects(box) || each.contains(tail);
            };
            if (cost < best.cost && !clearOfPip.intersects(box) &&
                std::ranges::none_of(controls, isInTheWay)) {
                best = {box, cost};
            }
        }
    }
    return best;
}

} // namespace

Walker::Walker(QWidget* parent)
    : QWidget(parent), remark_(new Label("remark", 1, QFont::DemiBold, this)),
      walk_(new QVariantAnimation(this)) {
    setObjectName("walker");
    setAttribute(Qt::WA_TransparentForMouseEvents);
    walk_->setKeyValues({{0, 0.0}, {1, 1.0}});
    connect(walk_, &QVariantAnimation::valueChanged, this,
            [this] { update((painted_ | body()).toAlignedRect()); });
    connect(walk_, &QVariantAnimation::stateChanged, this, [this] {
        remark_->setVisible(!isWalking());
        update();
    });
}

bool Walker::isWalking() const {
    return walk_->state() == QAbstractAnimation::Running;
}

qreal Walker::walked() const {
    return isWalking() ? walk_->currentValue().toReal() : 1;
}

QRectF Walker::bodyAt(qreal share) const {
    const QPointF feet = share < 1 ? way_.pointAtPercent(share) : way_.currentPosition();
    return QRect((feet - QPointF(0.5, 0.96) * side_).toPoint(), QSizeF(side_, side_).toSize());
}

QRectF Walker::body() const {
    return bodyAt(walked());
}

void Walker::arrange(const QPolygonF& way, qreal side, const QList<QRectF>& controls) {
    way_.clear();
    way_.addPolygon(way);
    side_ = side;
    placeBubble(controls);
    update();
}

void Walker::say(const QString& remark, Guide::Mood mood) {
    remark_->say({remark});
    mood_ = mood;
}

void Walker::walk() {
    constexpr qreal millisecondsPerBody = 750;
    if (displayOptionsOf(this).animated && isVisible()) {
        walk_->stop();
        walk_->setDuration(std::clamp(qRound(way_.length() / side_ * millisecondsPerBody), 600, 2600));
        walk_->start();
    }
}

void Walker::placeBubble(const QList<QRectF>& controls) {
    const qreal unit = em(this);
    const QRectF pip = bodyAt(1);
    const qreal line = remark_->sizeHint().width();
    const QSizeF margins = QSizeF(1, 0.6) * unit;
    qreal longestWord = 0;
    for (const QString& word : remark_->text().split(u' ')) {
        longestWord = std::max(longestWord, textWidth(sizedFont(font(), unit, QFont::DemiBold), word));
    }
    Spot best;
    for (const qreal share : {0.55, 0.4, 1.0}) { // About two lines, three or one.
        const int wide = qCeil(std::max(line * share, longestWord) + unit * (share < 1 ? 1.5 : 0.3));
        const QSizeF needed = QSizeF(wide, remark_->wrapTo(wide - 2) + 1) + margins;
        const Spot spot = spotFor(needed, pip, inset(rect(), unit * 0.3), controls);
        if (spot.cost + unit < best.cost) {
            best = spot;
        }
    }
    bubble_ = best.box;
    place(remark_, centred(bubble_, bubble_.size() - margins));
}

void Walker::paintEvent(QPaintEvent* event) {
    Canvas canvas(this);
    const qreal share = walked();
    painted_ = body();
    const bool facesLeft =
        way_.pointAtPercent(std::max(0.0, share - 0.05)).x() > way_.pointAtPercent(std::max(0.05, share)).x();
    if (isWalking()) {
        const qreal steps = std::round(way_.length() / side_ * 4);
        paintGuide(canvas, painted_, {.steps = share * steps, .facesLeft = facesLeft});
        return;
    }
    stamp(canvas, painted_, QString::asprintf("pip %d %d", static_cast<int>(mood_), facesLeft),
          [&](Canvas& blank, const QRectF& square) {
              paintGuide(blank, square, {.mood = mood_, .facesLeft = facesLeft});
          });
    if (inset(bubble_, -side_).intersects(event->rect())) {
        const QPointF head = headOf(painted_);
        QLineF tail(nearestIn(bubble_, head), head);
        tail.setLength(std::clamp(tail.length() - side_ * 0.42, canvas.em * 0.6, side_ * 0.9));
        paintBubble(canvas, bubble_, tail.p2());
    }
}

void Walker::hideEvent(QHideEvent* /*event*/) {
    walk_->stop();
}

} // namespace guesswork::ui
