#include "ui/hangman/gallows.h"

#include "core/hangman/figure.h"
#include "ui/hangman/flower_art.h"
#include "ui/hangman/gallows_art.h"
#include "ui/hangman/scene_art.h"
#include "ui/painting/canvas.h"
#include "ui/painting/stamp.h"
#include "ui/widgets/panel.h"
#include "ui/widgets/screen_reader.h"

#include <QPaintEvent>
#include <QPainterPath>

#include <cmath>
#include <utility>

namespace guesswork::ui {
namespace {

constexpr int strokeMilliseconds = 150;
constexpr int longestMilliseconds = 700;
constexpr int petalMilliseconds = 900;

int missesOf(const hangman::View& view) {
    return static_cast<int>(view.misses.size());
}

/// Interpolates the number of strokes for a fractional number of misses.
qreal strokesAt(qreal misses, int allowed) {
    const int whole = static_cast<int>(misses);
    return std::lerp(qreal(hangman::strokesAfter(whole, allowed)),
                     qreal(hangman::strokesAfter(std::min(whole + 1, allowed), allowed)), misses - whole);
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

void drawHearts(Canvas& canvas, QRectF row, const hangman::View& view) {
    const qreal step = row.width() / view.rules.misses;
    const int side = qRound(std::min(step, row.height()));
    for (int miss = 0; miss < view.rules.misses; ++miss) {
        drawHeart(canvas, squareAt(takeLeft(row, step).center().toPoint(), side * 0.9),
                  miss < view.missesLeft());
    }
}

/// Draws the hearts and their caption at the bottom of `area`, and shrinks `area` to exclude them.
void drawFoot(Canvas& canvas, QRectF& area, const hangman::View& view) {
    const QString words = Gallows::missesLeftText(view.missesLeft());
    const qreal em = canvas.em;
    const int hearts = view.rules.misses;
    TextStyle style{em * 1.15, canvas.theme.ink, QFont::Medium};
    const auto widthOf = [&](const QString& text) {
        return textWidth(sizedFont(canvas.font(), style.size, style.weight), text);
    };
    // Reserve room for the widest text, so that the picture keeps its size throughout a game.
    qreal widest = 0;
    for (int left = 0; left <= hearts; ++left) {
        widest = std::max(widest, widthOf(Gallows::missesLeftText(left)));
    }

    if (const qreal beside = (area.width() - widest - em) / hearts; beside >= em) {
        const qreal row = std::min(em * 1.8, beside) * hearts;
        QRectF foot = takeBottom(area, em * 2.1, em * 0.4);
        foot = centred(foot, {row + widest + em, foot.height()});
        drawHearts(canvas, takeLeft(foot, row), view);
        canvas.text(foot, words, style);
        return;
    }
    if (widest > area.width()) {
        style.size = em;
        style.flags |= Qt::TextWordWrap;
    }
    const QFontMetricsF metrics(sizedFont(canvas.font(), style.size, style.weight));
    canvas.text(takeBottom(area, std::ceil(metrics.boundingRect(area, style.flags, words).height())), words,
                style);
    const qreal heart = std::min(em * 1.5, area.width() / hearts);
    drawHearts(canvas, centred(takeBottom(area, heart, em * 0.4), {heart * hearts, heart}), view);
}

/// Draws the parts that never move.
void drawBackdrop(Canvas& canvas, const QRectF& area, WordScene scene) {
    const bool gallows = canvas.display.picture == Picture::Gallows;
    const QString name = QStringLiteral("scene %1 %2").arg(static_cast<int>(scene)).arg(gallows);
    stamp(canvas, area, name, [&](Canvas& blank, const QRectF& inside) {
        drawScene(blank, inside, scene);
        if (gallows) {
            drawGallows(blank, inside);
        }
    });
}

} // namespace

Gallows::Gallows(QWidget* parent)
    : QWidget(parent), isFirstFrame_(!window()->isVisible()), animation_(new QVariantAnimation(this)) {
    setObjectName("gallows");
    setRole(*this, QAccessible::Graphic);
    connect(animation_, &QVariantAnimation::valueChanged, this, [this](const QVariant& value) {
        progress_ = value.toReal();
        update();
    });
}

QString Gallows::missesLeftText(int misses) {
    return tr("%n miss(es) left", nullptr, misses);
}

void Gallows::showView(const hangman::View& view) {
    const bool wasWon = view_.outcome == Outcome::Won;
    const int missesBefore = missesOf(view_);
    if (view.rules != view_.rules || view.misses != view_.misses || view.outcome != view_.outcome) {
        update();
    }
    view_ = view;
    const int misses = missesOf(view);
    if (!displayOptionsOf(this).animated || !isVisible()) { // A resumed game appears without animation.
        animation_->stop();
        progress_ = view.outcome == Outcome::Won ? 1 : misses;
    } else if (view.outcome == Outcome::Won) {
        if (!wasWon) {
            animate(0, 1, longestMilliseconds);
        }
    } else if (wasWon || misses < missesBefore) {
        animation_->stop();
        progress_ = misses;
    } else if (misses > missesBefore) {
        animate(progress_, misses, millisecondsToCatchUp());
    }
    setAccessibleName(missesLeftText(view.missesLeft()));
}

void Gallows::animate(qreal from, qreal to, int milliseconds) {
    animation_->stop();
    animation_->setKeyValues({{0, from}, {1, to}});
    animation_->setDuration(milliseconds);
    animation_->start();
    progress_ = from;
}

int Gallows::millisecondsToCatchUp() const {
    if (displayOptionsOf(this).picture == Picture::Flower) {
        return petalMilliseconds;
    }
    const int allowed = view_.rules.misses;
    const qreal strokes = strokesAt(missesOf(view_), allowed) - strokesAt(progress_, allowed);
    return std::min(qRound(strokes * strokeMilliseconds), longestMilliseconds);
}

void Gallows::drawPicture(Canvas& canvas, const QRectF& area) const {
    const int allowed = view_.rules.misses;
    const bool won = view_.outcome == Outcome::Won;
    const qreal hope = view_.outcome == Outcome::Lost ? 0 : qreal(view_.missesLeft()) / allowed;
    drawBackdrop(canvas, area, canvas.display.scene);
    if (canvas.display.picture == Picture::Flower) {
        won ? drawCheeringFlower(canvas, area, allowed, missesOf(view_), progress_)
            : drawFlower(canvas, area, allowed, progress_, hope);
        return;
    }
    won ? drawFreeFigure(canvas, area, progress_)
        : drawHangingFigure(canvas, area, strokesAt(progress_, allowed), hope);
}

void Gallows::paintEvent(QPaintEvent* /*event*/) {
    Canvas canvas(this);
    canvas.card(rect());
    QRectF area = inset(rect(), canvas.em * (canvas.display.presenting ? 0.3 : 0.6));
    if (canvas.display.presenting) { // Hearts without a caption leave more room for the picture.
        const qreal heart = std::min(canvas.em * 1.6, area.width() / view_.rules.misses);
        drawHearts(canvas,
                   centred(takeBottom(area, heart, canvas.em * 0.15), {heart * view_.rules.misses, heart}),
                   view_);
    } else {
        drawFoot(canvas, area, view_);
    }
    if (std::exchange(isFirstFrame_, false)) {
        canvas.box(area, canvas.em * 0.45, canvas.theme.sky);
        QMetaObject::invokeMethod(this, qOverload<>(&QWidget::update), Qt::QueuedConnection);
    } else {
        drawPicture(canvas, area);
    }
}

} // namespace guesswork::ui
