#include "ui/widgets/label.h"

#include "ui/painting/canvas.h"
#include "ui/painting/emoji.h"
#include "ui/widgets/screen_reader.h"

#include <array>
#include <utility>

namespace guesswork::ui {

namespace {

QColor inkOf(Tone tone, const Theme& theme) {
    return std::array{theme.ink, theme.softInk, theme.good, theme.bad, theme.accent}.at(
        static_cast<int>(tone));
}

} // namespace

Label::Label(const char* name, qreal size, QFont::Weight weight, QWidget* parent)
    : QLabel(parent), size_(size), weight_(weight) {
    setObjectName(QLatin1String(name));
    setTextFormat(Qt::PlainText);
    setAlignment(Qt::AlignCenter);
    setAttribute(Qt::WA_Resized); // Stops show() from measuring the text; the parent sets the geometry.
}

void Label::say(const Message& message) {
    if (std::exchange(tone_, message.tone) != message.tone) {
        update();
    }
    setText(message.text);
}

QSize Label::sizeHint() const {
    const qreal size = isPresented(this) ? std::max(size_, 1.0) : size_;
    return QFontMetrics(sizedFont(font(), size * em(this), weight_)).size(0, text()) + QSize(2, 2);
}

int Label::wrapTo(int width) {
    if (hasEmoji(text())) {
        wrapping_ = Qt::TextWordWrap;
        return qCeil(
            EmojiText(text(), sizedFont(font(), em(this), weight_), width, wrapping_).size().height());
    }
    const QFontMetrics metrics(sizedFont(font(), em(this), weight_));
    const auto needed = [&](Qt::TextFlag wrapping) {
        return metrics.boundingRect({0, 0, width, 0}, wrapping, text());
    };
    wrapping_ = needed(Qt::TextWordWrap).width() > width ? Qt::TextWrapAnywhere : Qt::TextWordWrap;
    return needed(wrapping_).height() + 1;
}

void Label::paintEvent(QPaintEvent* /*event*/) {
    Canvas canvas(this);
    const TextStyle style{size_ * canvas.em, inkOf(tone_, canvas.theme), weight_,
                          static_cast<int>(alignment()) | wrapping_};
    hasEmoji(text()) ? canvas.textWithEmoji(rect(), text(), style) : canvas.text(rect(), text(), style);
}

QLabel* paragraph(const QString& text, QWidget* parent) {
    auto* label = new QLabel(parent);
    label->setTextFormat(Qt::PlainText);
    label->setWordWrap(true);
    label->setText(text);
    return label;
}

void showNote(QLabel& paragraph, const Message& message) {
    QPalette colours = paragraph.palette();
    colours.setColor(QPalette::WindowText, inkOf(message.tone, themeOf(paragraph.window())));
    paragraph.setPalette(colours);
    if (paragraph.isVisible() && (message.tone == Tone::Bad || message.text != paragraph.text())) {
        announce(paragraph, message.text);
    }
    paragraph.setText(message.text);
}

} // namespace guesswork::ui
