#include "ui/guide/guide.h"

#include "ui/painting/canvas.h"
#include "ui/widgets/screen_reader.h"

#include <QVariantAnimation>

#include <utility>

namespace guesswork::ui {

Guide::Guide(QWidget* parent) : QWidget(parent), movement_(new QVariantAnimation(this)) {
    constexpr int milliseconds = 650;
    setObjectName("guide");
    setAccessibleName(QStringLiteral("Pip")); // The same in every language.
    setRole(*this, QAccessible::Graphic);
    setAttribute(Qt::WA_TransparentForMouseEvents);
    movement_->setKeyValues({{0, 0.0}, {1, 1.0}});
    movement_->setDuration(milliseconds);
    connect(movement_, &QVariantAnimation::valueChanged, this, [this] { update(); });
}

void Guide::setMood(Mood mood) {
    if (std::exchange(mood_, mood) == mood) {
        return;
    }
    movement_->stop();
    if (isVisible() && displayOptionsOf(this).animated) {
        movement_->start();
    }
    update();
}

void Guide::paintEvent(QPaintEvent* /*event*/) {
    Canvas canvas(this);
    const bool moving = movement_->state() == QAbstractAnimation::Running;
    paintGuide(canvas, rect(), {.mood = mood_, .movement = moving ? movement_->currentValue().toReal() : 0});
}

void Guide::hideEvent(QHideEvent* /*event*/) {
    movement_->stop();
}

} // namespace guesswork::ui
