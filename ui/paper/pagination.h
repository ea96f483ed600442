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

/// Lays out the parts row by row in `room`, page after page. Each row gets a little of the spare height.
std::vector<Page> paginate(const std::vector<Part>& parts, int columns, const QRectF& room);

/// For scalable parts that need `width`: uses as few pages as possible, then scales the parts up as far as
/// those pages allow.
std::vector<Page> paginateToFit(const std::vector<Part>& parts, qreal width, const QRectF& room);

} // namespace guesswork::ui::paper
