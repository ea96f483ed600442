#include "ui/widgets/label.h"

#include "ui/canvas.h"

#include <array>

namespace guesswork::ui {

Label::Label(const char* name, qreal size, QFont::Weight weight, QWidget* parent)
    : QLabel(parent), size_(size), weight_(weight) {
    setObjectName(QLatin1String(name));
    setTextFormat(Qt::PlainText);
    setAlignment(Qt::AlignCenter);
}

void Label::say(const Message& message) {
    tone_ = message.tone;
    setText(message.text);
    update();
}

QSize Label::sizeHint() const {
    return QFontMetrics(sizedFont(font(), size_ * em(this), weight_)).size(0, text()) + QSize(2, 2);
}

void Label::paintEvent(QPaintEvent* /*event*/) {
    Canvas canvas(this);
    const Theme& theme = canvas.theme;
    const std::array inks{theme.ink, theme.softInk, theme.good, theme.bad};
    canvas.text(rect(), text(),
                {size_ * canvas.em, inks.at(static_cast<int>(tone_)), weight_,
                 static_cast<int>(alignment()) | Qt::TextWordWrap});
}

QLabel* paragraph(const QString& text, QWidget* parent) {
    auto* label = new QLabel(parent);
    label->setTextFormat(Qt::PlainText);
    label->setWordWrap(true);
    label->setText(text);
    return label;
}

} // namespace guesswork::ui
