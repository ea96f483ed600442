#include "ui/painting/emoji.h"

#include "core/text/unicode.h"

#include <QPainter>

namespace guesswork::ui {
namespace {

/// In sizes of the font.
constexpr qreal emojiAdvance = 1.25;

} // namespace

QImage emojiPixels(const QString& emoji, int size) {
    QFont font;
    font.setFamilies({QStringLiteral("Noto Color Emoji"), QStringLiteral("Segoe UI Emoji"),
                      QStringLiteral("Apple Color Emoji")});
    font.setStyleStrategy(QFont::NoFontMerging); // Another font would take the selector inside a sequence.
    font.setPixelSize(size);
    const QFontMetrics metrics(font);
    QImage pixels(metrics.horizontalAdvance(emoji), metrics.height(), QImage::Format_ARGB32_Premultiplied);
    if (!pixels.isNull()) {
        pixels.fill(Qt::transparent);
        QPainter painter(&pixels);
        painter.setFont(font);
        painter.drawText(0, metrics.ascent(), emoji);
    }
    return pixels;
}

bool hasEmoji(const QString& text) {
    constexpr char16_t keycap = 0x20E3; // Every emoji has this character or a later one.
    if (std::ranges::all_of(text, [](QChar each) { return each.unicode() < keycap; })) {
        return false;
    }
    const std::u32string all = text.toStdU32String();
    for (std::u32string_view rest = all; !rest.empty(); rest.remove_prefix(1)) {
        if (text::emojiLength(rest) > 0) {
            return true;
        }
    }
    return false;
}

EmojiText::EmojiText(const QString& text, const QFont& font, qreal width, int flags) {
    QTextCharFormat wide;
    wide.setFontLetterSpacingType(QFont::AbsoluteSpacing);
    wide.setFontLetterSpacing(QFontInfo(font).pixelSize() * emojiAdvance -
                              QFontMetricsF(font).horizontalAdvance(QChar(QChar::Nbsp)));
    QString gapped;
    QList<QTextLayout::FormatRange> gaps;
    const std::u32string all = QString(text).replace(u'\n', QChar::LineSeparator).toStdU32String();
    for (std::u32string_view rest = all; !rest.empty();) {
        const std::size_t length = text::emojiLength(rest);
        const QString next =
            QString::fromStdU32String(std::u32string(rest.substr(0, std::max<std::size_t>(1, length))));
        if (length > 0) {
            emoji_.push_back({static_cast<int>(gapped.size()), next});
            gaps.append({emoji_.back().place, 1, wide});
        }
        gapped += length > 0 ? QChar(QChar::Nbsp) : next;
        rest.remove_prefix(std::max<std::size_t>(1, length));
    }

    QTextOption option(Qt::Alignment(QFlag(flags)) & Qt::AlignHorizontal_Mask);
    option.setWrapMode((flags & (Qt::TextWordWrap | Qt::TextWrapAnywhere)) != 0
                           ? QTextOption::WrapAtWordBoundaryOrAnywhere
                           : QTextOption::ManualWrap);
    layout_.setText(gapped);
    layout_.setFont(font);
    layout_.setTextOption(option);
    layout_.setFormats(gaps);
    layout_.beginLayout();
    for (QTextLine line = layout_.createLine(); line.isValid(); line = layout_.createLine()) {
        line.setLineWidth(width);
        line.setPosition({0, size_.height()});
        size_ = {std::max(size_.width(), line.naturalTextWidth()), size_.height() + line.height()};
    }
    layout_.endLayout();
}

void EmojiText::paint(QPainter& painter, const QRectF& rect) const {
    const QPointF corner(rect.left(), rect.center().y() - size_.height() / 2);
    layout_.draw(&painter, corner);
    const qreal ratio = painter.device()->devicePixelRatio();
    const int size = qRound(QFontInfo(layout_.font()).pixelSize() * ratio);
    for (const auto& [place, characters] : emoji_) {
        const QTextLine line = layout_.lineForTextPosition(place);
        const QPointF middle((line.cursorToX(place) + line.cursorToX(place, QTextLine::Trailing)) / 2,
                             line.rect().center().y());
        QImage pixels = emojiPixels(characters, size);
        pixels.setDevicePixelRatio(ratio);
        painter.drawImage(corner + middle - QRectF({}, pixels.deviceIndependentSize()).center(), pixels);
    }
}

} // namespace guesswork::ui
