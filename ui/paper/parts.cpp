#include "ui/paper/parts.h"

#include "ui/widgets/panel.h"

namespace guesswork::ui::paper {

const Theme& inkOnly() {
    static const Theme theme = [] {
        Theme plain = lightTheme();
        plain.page = plain.card = plain.key = plain.hollow = Qt::white;
        plain.ink = plain.softInk = plain.line = Qt::black;
        return plain;
    }();
    return theme;
}

void drawRule(Canvas& canvas, const QPointF& from, const QPointF& to, qreal width) {
    canvas.setPen(roundPen(Qt::black, width));
    canvas.drawLine(from, to);
}

QRectF drawFrame(Canvas& canvas, const QRectF& rect) {
    canvas.box(rect, cardPadding, Qt::white, Qt::black, thinLine);
    return inset(rect, cardPadding);
}

void drawNumber(Canvas& canvas, const QRectF& rect, int number) {
    write(canvas, rect, QStringLiteral("%1.").arg(number), bodyText, QFont::Bold);
}

Part wrapped(const QString& text, qreal width, qreal size, QFont::Weight weight) {
    const Paragraph paragraph(text, weight);
    return {paragraph.height(size, width), [=](Canvas& canvas, const QRectF& area) {
                paragraph.paint(canvas, {area.topLeft(), QSizeF(width, area.height())}, size, Qt::AlignLeft);
            }};
}

Part stacked(std::vector<Part> parts, qreal gap) {
    std::erase_if(parts, [](const Part& part) { return part.height == 0; });
    qreal height = 0;
    for (const Part& part : parts) {
        height += part.height + gap;
    }
    return {std::max(0.0, height - gap), [parts = std::move(parts), gap](Canvas& canvas, QRectF area) {
                for (const Part& part : parts) {
                    part.paint(canvas, takeTop(area, part.height, gap));
                }
            }};
}

Part numbered(int number, Part part) {
    return {part.height, [number, paint = std::move(part.paint)](Canvas& canvas, QRectF area) {
                QRectF margin = takeLeft(area, numberWidth);
                drawNumber(canvas, takeTop(margin, bodyText * lineSpacing), number);
                paint(canvas, area);
            }};
}

Part legend(const std::vector<LegendItem>& items, qreal width) {
    constexpr qreal sign = 54;
    constexpr qreal lineHeight = 66;
    constexpr qreal afterSign = 14;
    constexpr qreal afterItem = 44;
    constexpr qreal size = 36;
    std::vector<QRectF> places;
    QPointF next;
    for (const LegendItem& item : items) {
        const qreal needed = std::min(width, sign + afterSign + widthOf(item.meaning, size));
        if (next.x() + needed > width) {
            next = {0, next.y() + lineHeight};
        }
        places.emplace_back(next, QSizeF(needed, sign));
        next.rx() += needed + afterItem;
    }
    return {places.empty() ? 0 : places.back().bottom(), [=](Canvas& canvas, const QRectF& area) {
                for (std::size_t index = 0; index < items.size(); ++index) {
                    QRectF place = places[index].translated(area.topLeft());
                    items[index].drawSign(canvas, takeLeft(place, sign, afterSign));
                    write(canvas, place, items[index].meaning, size);
                }
            }};
}

} // namespace guesswork::ui::paper
