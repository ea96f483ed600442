#include "ui/board/celebration.h"

#include "core/random.h"
#include "ui/board/star_art.h"
#include "ui/painting/canvas.h"
#include "ui/widgets/screen_reader.h"

#include <QVariantAnimation>

namespace guesswork::ui {

class Stars::Confetti : public QWidget {
public:
    explicit Confetti(QWidget* stage) : QWidget(stage) {
        setObjectName("confetti");
        setAttribute(Qt::WA_TransparentForMouseEvents);
        hide();
    }

    int pieces = 0;
    qreal progress = 0;
    QPointF source;

protected:
    void paintEvent(QPaintEvent* /*event*/) override {
        constexpr std::array<QRgb, 6> colours{0xF5C518, 0xF08A1D, 0xE0483E, 0x3F86E8, 0x2FA866, 0x9B5DE5};
        Canvas canvas(this);
        canvas.setOpacity(std::min(1.0, 4 * (1 - progress)));
        Random random(1); // The same pieces in every frame.
        const auto share = [&random] { return random.below(1000) / 1000.0; };
        const qreal spread = 1 - std::pow(1 - progress, 3);
        for (int piece = 0; piece < pieces; ++piece) {
            const qreal across = share() * width() - source.x();
            const qreal rise = (share() - 0.4) * canvas.em * 14;
            const qreal fall = (0.3 + share()) * height() * progress * progress;
            canvas.resetTransform();
            canvas.translate(source + QPointF(across * spread, rise * spread + fall));
            canvas.rotate((share() - 0.5) * 1400 * progress);
            canvas.box(QRectF(QPointF(-0.35, -0.18) * canvas.em, QSizeF(0.7, 0.36) * canvas.em), 1,
                       QColor(colours.at(piece % colours.size())));
        }
    }
};

Stars::Stars(QWidget* stage)
    : QWidget(stage), animation_(new QVariantAnimation(this)), confetti_(new Confetti(stage)) {
    constexpr int milliseconds = 1800;
    setObjectName("stars");
    setRole(*this, QAccessible::Graphic);
    animation_->setKeyValues({{0, 0.0}, {1, 1.0}});
    animation_->setDuration(milliseconds);
    connect(animation_, &QVariantAnimation::valueChanged, this, [this](const QVariant& progress) {
        confetti_->progress = progress.toReal();
        confetti_->update();
    });
    connect(animation_, &QVariantAnimation::stateChanged, this, [this](QAbstractAnimation::State state) {
        confetti_->setVisible(state == QAbstractAnimation::Running);
        update();
    });
}

void Stars::setEarned(std::optional<int> earned) {
    if (std::exchange(earned_, earned) != earned) {
        update();
    }
    setAccessibleName(earned ? tr("Stars: %1 of 3").arg(*earned) : tr("Stars"));
}

void Stars::celebrate() {
    constexpr int piecesPerStar = 45;
    if (displayOptionsOf(this).animated && earned_ > 0) {
        confetti_->pieces = *earned_ * piecesPerStar;
        confetti_->source = geometry().center();
        confetti_->setGeometry(parentWidget()->rect());
        confetti_->raise();
        animation_->start();
    }
}

void Stars::hideEvent(QHideEvent* /*event*/) {
    animation_->stop();
}

void Stars::paintEvent(QPaintEvent* /*event*/) {
    constexpr qreal starsInAnimation = 6; // The stars are all there by half way.
    Canvas canvas(this);
    const bool growing = animation_->state() == QAbstractAnimation::Running;
    drawStars(canvas, rect(),
              std::min<qreal>(earned_.value_or(0),
                              growing ? confetti_->progress * starsInAnimation : starsInAnimation));
}

} // namespace guesswork::ui
