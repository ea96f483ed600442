#include "ui/paper/parts.h"

#include "ui/widgets/panel.h"

#include <QTextLayout>

namespace guesswork::ui::paper {
namespace {

constexpr qreal lineSpacing = 1.35;

QStringList linesOf(const QString& text, const QFont& font, qreal width) {
    QTextOption option;
    option.setWrapMode(QTextOption::WrapAtWordBoundaryOrAnywhere);
    QTextLayout layout(text, font);
    layout.setTextOption(option);
    QStringList lines;
    layout.beginLayout();
    for (QTextLine line = layout.createLine(); line.isValid() && !text.isEmpty();
         line = layout.createLine()) {
        line.setLineWidth(width);
        lines << text.mid(line.textStart(), line.textLength()).trimmed();
    }
    layout.endLayout();
    return lines;
}

/// Arabic letters must be shaped to be legible.
QFont typefaceFor(const QString& text, qreal size, QFont::Weight weight) {
    QFont font = typeface(size, weight);
    if (std::ranges::any_of(text, [](QChar each) { return each.direction() == QChar::DirAL; })) {
        font.setStyleStrategy(QFont::NoSubpixelAntialias);
    }
    return font;
}

} // namespace

const Theme& inkOnly() {
    static const Theme theme = [] {
        Theme plain = lightTheme();
        plain.page = plain.card = plain.key = plain.hollow = Qt::white;
        plain.ink = plain.softInk = plain.line = Qt::black;
        return plain;
    }();
    return theme;
}

QFont typeface(qreal size, QFont::Weight weight) {
    QFont font;
    font.setFamilies({QStringLiteral("Inter"), font.family()});
    font.setHintingPreference(QFont::PreferNoHinting);
    // Shaping swaps in ligatures and raised punctuation, which come out of a PDF as the wrong characters.
    font.setStyleStrategy(
        static_cast<QFont::StyleStrategy>(QFont::PreferNoShaping | QFont::NoSubpixelAntialias));
    return sizedFont(font, size, weight);
}

qreal widthOf(const QString& text, qreal size, QFont::Weight weight) {
    return QFontMetricsF(typefaceFor(text, size, weight)).horizontalAdvance(text);
}

void write(Canvas& canvas, const QRectF& rect, const QString& text, qreal size, QFont::Weight weight,
           Qt::AlignmentFlag side) {
    const qreal excess = widthOf(text, size, weight) / (rect.width() + 1);
    canvas.setLayoutDirection(Qt::LayoutDirectionAuto);
    canvas.setFont(typefaceFor(text, excess > 1 ? std::floor(size / excess) : size, weight));
    canvas.setPen(Qt::black);
    canvas.drawText(rect,
                    static_cast<int>(side | Qt::AlignAbsolute | Qt::AlignVCenter) | Qt::TextSingleLine |
                        Qt::TextDontClip,
                    text);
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

Part wrapped(const QString& text, qreal width, qreal size, QFont::Weight weight, Qt::AlignmentFlag side) {
    const QStringList lines = linesOf(text, typefaceFor(text, size, weight), width);
    return {static_cast<qreal>(lines.size()) * size * lineSpacing, [=](Canvas& canvas, QRectF area) {
                for (const QString& line : lines) {
                    write(canvas, takeTop(area, size * lineSpacing), line, size, weight, side);
                }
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

Part numbered(int number, Part part, bool rightToLeft) {
    return {part.height, [number, rightToLeft, paint = std::move(part.paint)](Canvas& canvas, QRectF area) {
                QRectF margin = rightToLeft ? takeRight(area, numberWidth * 0.75, numberWidth * 0.25)
                                            : takeLeft(area, numberWidth);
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
