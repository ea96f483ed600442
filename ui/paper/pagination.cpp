#include "ui/paper/pagination.h"

#include "core/range.h"
#include "ui/widgets/panel.h"

namespace guesswork::ui::paper {
namespace {

/// The heights of each page's rows.
std::vector<std::vector<qreal>> rowsByPage(std::span<const qreal> heights, const Grid& grid,
                                           qreal pageHeight) {
    std::vector<std::vector<qreal>> pages;
    qreal left = 0;
    while (!heights.empty()) {
        const auto row = heights.first(std::min<std::size_t>(grid.columns, heights.size()));
        heights = heights.subspan(row.size());
        const qreal height = std::ranges::max(row);
        if (pages.empty() || height > left) {
            pages.emplace_back();
            left = pageHeight;
        }
        pages.back().push_back(height);
        left -= height + grid.gap;
    }
    return pages;
}

std::vector<qreal> heightsOf(const std::vector<Part>& parts, qreal zoom = 1) {
    std::vector<qreal> heights;
    heights.reserve(parts.size());
    for (const Part& part : parts) {
        heights.push_back(part.height * zoom);
    }
    return heights;
}

/// The least length up to `most` that is enough, to within a hair, or else `most`.
template <typename Test>
qreal leastEnough(qreal most, const Test& isEnough) {
    for (qreal least = 0; most - least > 0.1;) {
        const qreal middle = (least + most) / 2;
        (isEnough(middle) ? most : least) = middle;
    }
    return most;
}

/// The shortest rows grow first, so that with enough room all are alike.
void growRows(std::vector<qreal>& rows, const Grid& grid, qreal pageHeight) {
    const qreal level = leastEnough(std::ranges::max(rows) * grid.mostGrowth, [&](qreal tried) {
        qreal used = -grid.gap;
        for (const qreal row : rows) {
            used += std::max(row, tried) + grid.gap;
        }
        return used >= pageHeight;
    });
    for (qreal& row : rows) {
        row = std::max(row, level);
    }
}

Part zoomed(const Part& part, qreal zoom) {
    return {part.height * zoom, [paint = part.paint, zoom](Canvas& canvas, const QRectF& rect) {
                canvas.save();
                canvas.scale(zoom, zoom);
                paint(canvas, {rect.topLeft() / zoom, rect.size() / zoom});
                canvas.restore();
            }};
}

} // namespace

qreal columnWidth(qreal width, int columns) {
    return (width + gutter) / columns - gutter;
}

int pagesFor(std::span<const qreal> heights, const Grid& grid, qreal pageHeight) {
    return static_cast<int>(rowsByPage(heights, grid, pageHeight).size());
}

std::vector<Page> paginate(const std::vector<Part>& parts, const Grid& grid, const QRectF& room) {
    const std::vector<qreal> heights = heightsOf(parts);
    const bool grows = grid.mostGrowth > 1;
    const int fewest = pagesFor(heights, grid, room.height());
    const auto isEnough = [&](qreal height) { return pagesFor(heights, grid, height) <= fewest; };
    std::vector<Page> pages;
    auto next = parts.begin();
    for (std::vector<qreal>& rows :
         rowsByPage(heights, grid, grows ? leastEnough(room.height(), isEnough) : room.height())) {
        if (grows) {
            growRows(rows, grid, room.height());
        }
        Page& page = pages.emplace_back();
        QRectF rest = room;
        for (const qreal height : rows) {
            QRectF strip = takeTop(rest, height, grid.gap);
            for (int column = 0; column < grid.columns && next != parts.end(); ++column) {
                const qreal width = columnWidth(room.width(), grid.columns);
                const QRectF place =
                    grid.rightToLeft ? takeRight(strip, width, gutter) : takeLeft(strip, width, gutter);
                page.push_back({place, *next++});
            }
        }
    }
    return pages;
}

std::vector<Page> paginateToFit(const std::vector<Part>& parts, qreal width, const QRectF& room) {
    constexpr Range zoomPercent{80, 140};
    constexpr int leastUsualPercent = 94; // Less only if that brings all on to one page.
    constexpr std::size_t mostSqueezed = 6;
    constexpr qreal mostGrowth = 1.5;
    Grid best{2, gutter, mostGrowth};
    qreal bestZoom = zoomPercent.least / 100.0;
    int fewest = std::numeric_limits<int>::max();
    for (int percent = zoomPercent.most; percent >= zoomPercent.least; --percent) {
        const qreal zoom = percent / 100.0;
        const std::vector<qreal> heights = heightsOf(parts, zoom);
        for (const int columns : {2, 3}) {
            const Grid grid{columns, gutter, mostGrowth};
            const bool fits = width * zoom <= columnWidth(room.width(), columns) &&
                              std::ranges::max(heights) <= room.height();
            const int pages = pagesFor(heights, grid, room.height());
            if (fits && pages < fewest &&
                (percent >= leastUsualPercent || (pages == 1 && parts.size() <= mostSqueezed))) {
                fewest = pages;
                best = grid;
                bestZoom = zoom;
            }
        }
    }
    std::vector<Part> scaled;
    scaled.reserve(parts.size());
    for (const Part& part : parts) {
        scaled.push_back(zoomed(part, bestZoom));
    }
    return paginate(scaled, best, room);
}

} // namespace guesswork::ui::paper
