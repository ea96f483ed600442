#include "ui/hangman/gallows.h"

#include "core/hangman/figure.h"
#include "ui/canvas.h"
#include "ui/hangman/gallows_art.h"
#include "ui/widgets/placing.h"

#include <QPainterPath>

namespace guesswork::ui {
namespace {

constexpr int strokeMilliseconds = 150;
constexpr int longestMilliseconds = 700;

int strokesOf(const hangman::View& view) {
    return hangman::strokesAfter(static_cast<int>(view.misses.size()), view.rules.misses);
}

void drawHeart(Canvas& canvas, const QRectF& rect, bool full) {
    QPainterPath heart({0.5, 0.92});
    heart.cubicTo(-0.25, 0.42, 0.16, -0.12, 0.5, 0.27);
    heart.cubicTo(0.84, -0.12, 1.25, 0.42, 0.5, 0.92);
    const QColor red(0xE0483E);
    canvas.setPen(
        roundPen(full ? red : blend(canvas.theme.softInk, canvas.theme.card, 0.3), rect.width() * 0.07));
    canvas.setBrush(full ? QBrush(red) : QBrush());
    canvas.drawPath(QTransform(rect.width(), 0, 0, rect.height(), rect.left(), rect.top()).map(heart));
}

} // namespace

Gallows::Gallows(QWidget* parent) : QWidget(parent), animation_(new QVariantAnimation(this)) {
    setObjectName("gallows");
    connect(animation_, &QVariantAnimation::valueChanged, this, [this](const QVariant& value) {
        progress_ = value.toReal();
        update();
    });
}

void Gallows::showView(const hangman::View& view) {
    const bool wasWon = view_.outcome == Outcome::Won;
    const int strokesBefore = strokesOf(view_);
    view_ = view;
    const int strokes = strokesOf(view);
    if (view.outcome == Outcome::Won) {
        if (!wasWon) {
            animate(0, 1, longestMilliseconds);
        }
    } else if (wasWon || strokes < strokesBefore) {
        animation_->stop();
        progress_ = strokes;
    } else if (strokes > strokesBefore) {
        animate(progress_, strokes,
                std::min(qRound((strokes - progress_) * strokeMilliseconds), longestMilliseconds));
    }
    setAccessibleName(tr("%n miss(es) left", nullptr, view.missesLeft()));
    update();
}

void Gallows::animate(qreal from, qreal to, int milliseconds) {
    animation_->stop();
    animation_->setKeyValues({{0, from}, {1, to}});
    animation_->setDuration(milliseconds);
    animation_->start();
    progress_ = from;
}

void Gallows::paintEvent(QPaintEvent* /*event*/) {
    Canvas canvas(this);
    canvas.card(rect());
    QRectF area = inset(rect(), canvas.em * 0.6);
    QRectF foot = takeBottom(area, canvas.em * 2.1, canvas.em * 0.4);

    drawScenery(canvas, area);
    if (view_.outcome == Outcome::Won) {
        drawFreeFigure(canvas, area, progress_);
    } else {
        drawHangingFigure(canvas, area, progress_, qreal(view_.missesLeft()) / view_.rules.misses);
    }

    const TextStyle style{canvas.em * 1.1, canvas.theme.ink, QFont::DemiBold};
    const qreal words = std::min(
        foot.width() * 0.55,
        canvas.em +
            QFontMetricsF(sizedFont(font(), style.size, style.weight)).horizontalAdvance(accessibleName()));
    const qreal heart = std::min(canvas.em * 1.8, (foot.width() - words) / view_.rules.misses);
    foot = centred(foot, {heart * view_.rules.misses + words, foot.height()});
    for (int miss = 0; miss < view_.rules.misses; ++miss) {
        drawHeart(canvas, inset(squareIn(takeLeft(foot, heart)), heart * 0.05), miss < view_.missesLeft());
    }
    canvas.text(foot, accessibleName(), style);
}

} // namespace guesswork::ui
