#include "ui/board/rival.h"

#include "ui/guide/speech_bubble.h"
#include "ui/painting/canvas.h"
#include "ui/pegs/sentence.h"

namespace guesswork::ui {

Rival::Rival(const char* name, QWidget* parent)
    : Panel(parent), pip_(new Guide(this)), sentence_(new Sentence(name, 1.45, this)) {
    setObjectName("rivalPip");
}

void Rival::say(Guide::Mood mood, const QString& sentence, const memo::Rules& rules) {
    pip_->setMood(mood);
    sentence_->say(sentence, {}, rules);
}

void Rival::arrange() {
    const qreal unit = em(this);
    QRectF area = rect();
    if (area.height() > std::min(unit * 13, area.width())) { // The bubble goes above.
        area = centred(area, QSizeF(24, 19) * unit);
        bubble_ = takeTop(area, std::min(unit * 6.4, area.height() * 0.42), unit * 0.9);
        tail_ = {area.center().x() + unit, area.top()};
        place(pip_, squareIn(area));
    } else {
        place(pip_, squareIn(takeLeft(area, std::min(area.height(), area.width() * 0.3), unit * 0.7)));
        bubble_ = centred(area, {area.width(), std::max(unit * 4.4, area.height() * 0.7)});
        tail_ = {bubble_.left() - unit * 0.65, area.center().y()};
    }
    place(sentence_, bubble_.adjusted(unit * 0.8, unit * 0.15, -unit * 0.6, -unit * 0.15));
    update();
}

void Rival::paintEvent(QPaintEvent* /*event*/) {
    Canvas canvas(this);
    paintBubble(canvas, bubble_, tail_);
}

} // namespace guesswork::ui
