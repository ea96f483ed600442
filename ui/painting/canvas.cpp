#include "ui/painting/canvas.h"

#include "ui/painting/emoji.h"

#include <QFontMetricsF>
#include <QPainterPath>
#include <QWidget>

#include <map>
#include <mutex>
#include <tuple>

namespace guesswork::ui {
namespace {

constexpr int smallestText = 6;

/// The path lies in a square from -1 to 1.
QPainterPath pathOf(Icon icon) {
    QPainterPath path;
    const auto stroke = [&path](const QPolygonF& points) { path.addPolygon(points); };
    switch (icon) {
    case Icon::Tick: stroke({{-0.8, 0.05}, {-0.25, 0.6}, {0.8, -0.6}}); break;
    case Icon::Cross:
        stroke({{-0.6, -0.6}, {0.6, 0.6}});
        stroke({{-0.6, 0.6}, {0.6, -0.6}});
        break;
    case Icon::Backspace:
        stroke({{-1, 0}, {-0.4, -0.68}, {1, -0.68}, {1, 0.68}, {-0.4, 0.68}, {-1, 0}});
        stroke({{-0.05, -0.26}, {0.47, 0.26}});
        stroke({{-0.05, 0.26}, {0.47, -0.26}});
        break;
    case Icon::Chevron: stroke({{-0.7, -0.3}, {0, 0.4}, {0.7, -0.3}}); break;
    case Icon::ChevronLeft: stroke({{0.3, -0.7}, {-0.4, 0}, {0.3, 0.7}}); break;
    case Icon::ChevronRight: stroke({{-0.3, -0.7}, {0.4, 0}, {-0.3, 0.7}}); break;
    case Icon::Plus: stroke({{0, -0.8}, {0, 0.8}}); [[fallthrough]];
    case Icon::Minus: stroke({{-0.8, 0}, {0.8, 0}}); break;
    case Icon::BothWays: stroke({{-0.25, -0.55}, {-0.8, 0}, {-0.25, 0.55}}); [[fallthrough]];
    case Icon::Arrow:
        stroke({{-0.8, 0}, {0.8, 0}});
        stroke({{0.2, -0.55}, {0.8, 0}, {0.2, 0.55}});
        break;
    case Icon::Play: stroke({{-0.5, -0.75}, {0.7, 0}, {-0.5, 0.75}, {-0.5, -0.75}}); break;
    case Icon::Pause:
        stroke({{-0.4, -0.75}, {-0.4, 0.75}});
        stroke({{0.4, -0.75}, {0.4, 0.75}});
        break;
    case Icon::Shrink:
        for (const QPointF corner : {QPointF(-1, -1), QPointF(1, -1), QPointF(-1, 1), QPointF(1, 1)}) {
            stroke({{corner.x() * 0.9, corner.y() * 0.35},
                    corner * 0.35,
                    {corner.x() * 0.35, corner.y() * 0.9}});
        }
        break;
    case Icon::Lock:
        path.addRoundedRect(QRectF(-0.7, -0.15, 1.4, 1.05), 0.15, 0.15);
        path.moveTo(0.42, -0.15);
        path.arcTo(QRectF(-0.42, -0.9, 0.84, 0.84), 0, 180);
        path.lineTo(-0.42, -0.15);
        break;
    case Icon::Flag:
        stroke({{-0.6, 0.95}, {-0.6, -0.85}, {0.8, -0.85}, {0.4, -0.35}, {0.8, 0.15}, {-0.6, 0.15}});
        break;
    case Icon::Sound:
    case Icon::Silence:
        stroke(
            {{-1, -0.32}, {-0.6, -0.32}, {-0.05, -0.8}, {-0.05, 0.8}, {-0.6, 0.32}, {-1, 0.32}, {-1, -0.32}});
        for (const qreal side : {-1.0, 1.0}) {
            const qreal reach = 0.75 + 0.25 * side;
            icon == Icon::Sound ? stroke({{reach - 0.15, -reach * 0.65},
                                          {reach, -reach * 0.22},
                                          {reach, reach * 0.22},
                                          {reach - 0.15, reach * 0.65}})
                                : stroke({{0.38, -0.33 * side}, {1.04, 0.33 * side}});
        }
        break;
    case Icon::Menu:
        for (const qreal y : {-0.6, 0.0, 0.6}) {
            stroke({{-0.85, y}, {0.85, y}});
        }
        break;
    }
    return path;
}

} // namespace

qreal em(const QWidget* widget) {
    const int pixels = widget->font().pixelSize(); // fontInfo() would load a font that may never be drawn.
    return pixels > 0 ? pixels : widget->fontInfo().pixelSize();
}

QRectF inset(const QRectF& rect, qreal margin) {
    return rect.adjusted(margin, margin, -margin, -margin);
}

QRectF squareAt(const QPointF& centre, qreal side) {
    return {centre.x() - side / 2, centre.y() - side / 2, side, side};
}

QRectF squareIn(const QRectF& rect) {
    return squareAt(rect.center(), std::min(rect.width(), rect.height()));
}

QPen roundPen(const QColor& colour, qreal width) {
    return {colour, width, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin};
}

QFont sizedFont(QFont font, qreal size, QFont::Weight weight) {
    font.setPixelSize(std::max(smallestText, qRound(size)));
    font.setWeight(weight);
    return font;
}

Canvas::Canvas(QWidget* widget) : Canvas(widget, themeOf(widget), ui::em(widget), displayOptionsOf(widget)) {}

Canvas::Canvas(QPaintDevice* device, const Theme& colours, qreal textSize, const DisplayOptions& manner)
    : QPainter(device), theme(colours), em(textSize), display(manner) {
    setRenderHint(Antialiasing);
}

qreal Canvas::hairlineWidth() const {
    return std::floor(std::max(1.0, em / 16));
}

QRectF Canvas::outlineWith(const QRectF& rect, const QColor& colour, qreal width) {
    if (!colour.isValid()) {
        setPen(Qt::NoPen);
        return rect;
    }
    setPen(QPen(colour, std::max(width, hairlineWidth())));
    return inset(rect, pen().widthF() / 2);
}

void Canvas::box(const QRectF& rect, qreal radius, const QColor& fill, const QColor& outline, qreal width) {
    setBrush(fill);
    drawRoundedRect(outlineWith(rect, outline, width), radius, radius);
}

void Canvas::disc(const QRectF& rect, const QColor& fill, const QColor& outline, qreal width) {
    setBrush(fill);
    drawEllipse(outlineWith(rect, outline, width));
}

void Canvas::card(const QRectF& rect) {
    box(rect.toRect(), em * 0.8, theme.card, theme.line);
}

QColor Canvas::faded(const QColor& ink, const QColor& ground) const {
    return display.presenting ? ink : blend(ink, ground, 0.3);
}

void Canvas::shrinkToFit(const QRectF& rect, const TextStyle& style, const std::function<QSizeF()>& needed) {
    // Shrink in steps, making sure that exactly one em is among the sizes tried.
    for (qreal size = legible(style.size);; size = size > em ? std::max(em, size * 0.95) : size * 0.95) {
        setFont(sizedFont(font(), size, style.weight));
        const QSizeF room = needed();
        if (size <= smallestText ||
            (room.width() <= rect.width() + 1 && room.height() <= rect.height() + 1)) {
            break;
        }
    }
}

void Canvas::text(const QRectF& rect, const QString& text, const TextStyle& style) {
    if (text.isEmpty()) { // Even measuring an empty string would load a font.
        return;
    }
    shrinkToFit(rect, style, [&] { return boundingRect(rect, style.flags, text).size(); });
    setPen(style.colour);
    drawText(rect, style.flags | Qt::TextDontClip, text);
}

void Canvas::textWithEmoji(const QRectF& rect, const QString& text, const TextStyle& style) {
    const auto laidOut = [&] { return EmojiText(text, font(), rect.width(), style.flags); };
    shrinkToFit(rect, style, [&] { return laidOut().size(); });
    setPen(style.colour);
    laidOut().paint(*this, rect);
}

void Canvas::glyph(const QRectF& rect, const QString& text, const TextStyle& style) {
    if (text.isEmpty()) {
        return;
    }
    const qreal size = legible(style.size);
    setFont(sizedFont(font(), size, style.weight));
    const qreal excess = textWidth(font(), text) / (rect.width() * 0.88);
    if (excess > 1) {
        setFont(sizedFont(font(), size / excess, style.weight));
    }
    const QPointF extent(-textWidth(font(), text), QFontMetricsF(font()).capHeight());
    setPen(style.colour);
    drawText((rect.center() + extent / 2).toPoint(), text);
}

void Canvas::icon(const QRectF& rect, Icon icon, const QColor& colour) {
    drawIcon(*this, rect, icon, colour);
}

void drawIcon(QPainter& painter, const QRectF& rect, Icon icon, const QColor& colour) {
    const qreal half = squareIn(rect).width() / 2;
    const QTransform place(half, 0, 0, half, rect.center().x(), rect.center().y());
    const bool fine = icon == Icon::Backspace || icon >= Icon::Menu;
    painter.strokePath(place.map(pathOf(icon)), roundPen(colour, std::max(1.3, half * (fine ? 0.18 : 0.32))));
}

qreal textWidth(const QFont& font, const QString& text) {
    constexpr std::size_t mostRemembered = 1000;
    static std::map<std::tuple<int, int, int, QString, QString>, qreal> widths;
    static std::mutex mutex; // Worksheets are painted on other threads.
    const std::scoped_lock guard(mutex);
    if (widths.size() > mostRemembered) {
        widths.clear();
    }
    const auto [entry, isNew] =
        widths.try_emplace({font.pixelSize(), font.weight(), font.hintingPreference(), text, font.family()});
    if (isNew) {
        entry->second = QFontMetricsF(font).horizontalAdvance(text);
    }
    return entry->second;
}

} // namespace guesswork::ui
