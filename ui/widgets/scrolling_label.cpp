#include "ui/widgets/scrolling_label.h"

#include <QEvent>
#include <QScrollBar>

namespace guesswork::ui {
namespace {

/// fit() gives it its size, so the scroll area need not load a font to measure it.
class ScrolledLabel : public Label {
public:
    using Label::Label;

    [[nodiscard]] QSize sizeHint() const override { return {0, 0}; }
    [[nodiscard]] QSize minimumSizeHint() const override { return {0, 0}; }
};

} // namespace

ScrollingLabel::ScrollingLabel(const char* name, qreal size, QWidget* parent)
    : QScrollArea(parent), label_(new ScrolledLabel(name, size, QFont::Medium, this)) {
    setAttribute(Qt::WA_Resized); // Stops show() from measuring a font; the parent sets the geometry.
    setFrameShape(NoFrame);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setWidget(label_);
    label_->setAutoFillBackground(false);
    viewport()->setAutoFillBackground(false);
    fit();
}

void ScrollingLabel::say(const Message& message) {
    const bool isNew = message.text != label_->text();
    label_->say(message);
    if (isNew) {
        fit();
        verticalScrollBar()->setValue(0);
    }
}

qreal ScrollingLabel::heightFor(qreal width) const {
    return label_->text().isEmpty() ? 0 : label_->wrapTo(static_cast<int>(width));
}

void ScrollingLabel::fit() {
    const bool scrolls = heightFor(width()) > height();
    const int room = width() - (scrolls ? verticalScrollBar()->sizeHint().width() : 0);
    setVerticalScrollBarPolicy(scrolls ? Qt::ScrollBarAlwaysOn : Qt::ScrollBarAlwaysOff);
    setFocusPolicy(scrolls ? Qt::TabFocus : Qt::NoFocus);
    setAccessibleName(scrolls ? label_->text() : QString());
    label_->resize(room, std::max(height(), qRound(heightFor(room))));
}

void ScrollingLabel::resizeEvent(QResizeEvent* event) {
    fit();
    QScrollArea::resizeEvent(event);
}

void ScrollingLabel::changeEvent(QEvent* event) {
    if (event->type() == QEvent::FontChange) {
        fit();
    }
    QScrollArea::changeEvent(event);
}

} // namespace guesswork::ui
