#pragma once

#include "ui/paper/parts.h"

namespace guesswork::ui::paper {

/// Between parts, across and down.
inline constexpr qreal gutter = 36;

struct Placed {
    QRectF rect;
    Part part;
};

using Page = std::vector<Placed>;

qreal columnWidth(qreal width, int columns);

/// Fills `room` on one page after another, row by row. Each row takes a little of what is left over.
std::vector<Page> paginate(const std::vector<Part>& parts, int columns, const QRectF& room);

/// For parts that keep their shape at any size and need `width`: on as few pages as will do,
/// and then as large as those pages allow.
std::vector<Page> paginateToFit(const std::vector<Part>& parts, qreal width, const QRectF& room);

} // namespace guesswork::ui::paper
