#pragma once

#include "ui/theme/theme.h"

#include <QFont>
#include <QPainter>

#include <functional>

namespace guesswork::ui {

/// The unit of all sizes: the height of ordinary text, which the window sets from its own size.
qreal em(const QWidget* widget);

QRectF inset(const QRectF& rect, qreal margin);
QRectF squareAt(const QPointF& centre, qreal side);
/// The largest square in the middle of `rect`.
QRectF squareIn(const QRectF& rect);

struct TextStyle {
    qreal size;
    QColor colour;
    QFont::Weight weight = QFont::Medium;
    int flags = Qt::AlignCenter;
};

enum class Icon {
    Tick,
    Cross,
    Backspace,
    Chevron,
    ChevronLeft,
    ChevronRight,
    Plus,
    Minus,
    Arrow,
    BothWays,
    Play,
    Pause,
    Menu,
    Shrink,
    Lock,
    Flag,
    Sound,
    Silence
};

/// A QPainter that knows the theme and draws the basic shapes shared by all boards.
class Canvas : public QPainter {
public:
    /// Pass as a width to get the thinnest outline that is visible at the window's size.
    static constexpr qreal hairline = 0;

    explicit Canvas(QWidget* widget);
    /// For paper or a picture file. `colours` must outlive it.
    Canvas(QPaintDevice* device, const Theme& colours, qreal textSize, const DisplayOptions& manner = {});

    /// A rounded box whose outline, if any, lies inside `rect`.
    void box(const QRectF& rect, qreal radius, const QColor& fill, const QColor& outline = {},
             qreal width = hairline);
    void disc(const QRectF& rect, const QColor& fill, const QColor& outline = {}, qreal width = hairline);
    void card(const QRectF& rect);

    /// `ink` blended towards `ground`, for inactive items. Unchanged when presenting, to stay readable.
    [[nodiscard]] QColor faded(const QColor& ink, const QColor& ground) const;

    /// Font size for a glyph in a box `height` tall: `share` of it, or more if that would be hard to read.
    [[nodiscard]] qreal glyphSize(qreal height, qreal share) const {
        return std::max(height * share, std::min(height * 0.95, em * 1.05));
    }

    /// Draws plain text, shrinking it to fit so that it is never clipped.
    void text(const QRectF& rect, const QString& text, const TextStyle& style);
    /// Likewise, with each emoji as one picture.
    void textWithEmoji(const QRectF& rect, const QString& text, const TextStyle& style);
    /// A letter or number, centred by the height of its capitals.
    void glyph(const QRectF& rect, const QString& text, const TextStyle& style);
    /// Drawn rather than typed, since not every font has these signs.
    void icon(const QRectF& rect, Icon icon, const QColor& colour);

    const Theme& theme;
    const qreal em;
    const DisplayOptions display;

private:
    /// Sets the largest font up to the style's in which `needed` fits `rect`.
    void shrinkToFit(const QRectF& rect, const TextStyle& style, const std::function<QSizeF()>& needed);
    /// When presenting, text is at least one em.
    [[nodiscard]] qreal legible(qreal size) const { return display.presenting ? std::max(size, em) : size; }
    [[nodiscard]] qreal hairlineWidth() const;
    /// Sets the pen, and returns the rectangle to stroke so that the outline stays inside `rect`.
    QRectF outlineWith(const QRectF& rect, const QColor& colour, qreal width);
};

/// Canvas::icon() for a plain QPainter, such as a QStyle's.
void drawIcon(QPainter& painter, const QRectF& rect, Icon icon, const QColor& colour);
QPen roundPen(const QColor& colour, qreal width);
QFont sizedFont(QFont font, qreal size, QFont::Weight weight);

/// The width of one line in a sizedFont(). Cached, because every move lays out the same captions again and
/// text shaping is slow.
qreal textWidth(const QFont& font, const QString& text);

} // namespace guesswork::ui
