#pragma once

#include "ui/paper/lettering.h"

#include <functional>
#include <vector>

/// The building blocks of every sheet.
namespace guesswork::ui::paper {

inline constexpr qreal thinLine = 3; ///< The thinnest line that survives repeated photocopying.
inline constexpr qreal thickLine = 6;
inline constexpr qreal cardPadding = 26;

/// Something that is never split between pages. It may be given more height than it asks for.
struct Part {
    qreal height = 0;
    std::function<void(Canvas&, const QRectF&)> paint = [](Canvas&, const QRectF&) {};
};

/// Black and white, with no grey.
const Theme& inkOnly();

void drawRule(Canvas& canvas, const QPointF& from, const QPointF& to, qreal width = thinLine);
/// Frames a puzzle or a board, and returns the room inside.
QRectF drawFrame(Canvas& canvas, const QRectF& rect);
/// The number of a puzzle or a word, at the left of `rect`.
void drawNumber(Canvas& canvas, const QRectF& rect, int number);

Part wrapped(const QString& text, qreal width, qreal size = bodyText, QFont::Weight weight = QFont::Normal);
/// Stacks parts vertically. Parts of zero height get no gap.
Part stacked(std::vector<Part> parts, qreal gap);
/// `part`, with its number in a margin that is `numberWidth` wide.
Part numbered(int number, Part part);
inline constexpr qreal numberWidth = 110;

struct LegendItem {
    std::function<void(Canvas&, const QRectF&)> drawSign;
    QString meaning;
};

/// Signs and their meanings, side by side in as many lines as it takes.
Part legend(const std::vector<LegendItem>& items, qreal width);

} // namespace guesswork::ui::paper
