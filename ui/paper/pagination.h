#pragma once

#include "ui/paper/parts.h"

#include <span>

namespace guesswork::ui::paper {

/// Between columns.
inline constexpr qreal gutter = 30;

struct Placed {
    QRectF rect;
    Part part;
};

using Page = std::vector<Placed>;

/// How parts stand on a page, row by row.
struct Grid {
    int columns = 1;
    qreal gap = gutter;   ///< Between rows.
    qreal mostGrowth = 1; ///< Rows that may grow fill their page, and the pages get even shares of them.
    bool rightToLeft = false;
};

qreal columnWidth(qreal width, int columns);

/// How many pages of `pageHeight` it takes for parts of these heights.
int pagesFor(std::span<const qreal> heights, const Grid& grid, qreal pageHeight);
std::vector<Page> paginate(const std::vector<Part>& parts, const Grid& grid, const QRectF& room);

/// For scalable parts that need `width`: uses as few pages as possible, then scales the parts up as far as
/// those pages allow.
std::vector<Page> paginateToFit(const std::vector<Part>& parts, qreal width, const QRectF& room);

} // namespace guesswork::ui::paper
