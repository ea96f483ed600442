#pragma once

#include <QImage>
#include <QTextLayout>

#include <vector>

namespace guesswork::ui {

/// Each emoji as one picture, in a font of `size` pixels. It may be called from any thread.
QImage emojiPixels(const QString& emoji, int size);

bool hasEmoji(const QString& text);

/// Text in which each emoji is one picture. Qt would pick a font for each character, and so draw a keycap as
/// a digit and a square.
class EmojiText {
public:
    /// `flags` are those of QPainter::drawText() for alignment and wrapping.
    EmojiText(const QString& text, const QFont& font, qreal width, int flags);

    [[nodiscard]] QSizeF size() const { return size_; }
    /// With the painter's pen, halfway down `rect`.
    void paint(QPainter& painter, const QRectF& rect) const;

private:
    struct Emoji {
        int place; ///< Of the gap that the layout leaves for it.
        QString characters;
    };

    std::vector<Emoji> emoji_;
    QTextLayout layout_;
    QSizeF size_{0, 0};
};

} // namespace guesswork::ui
