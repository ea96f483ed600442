#include "ui/paper/pagination.h"

#include "core/range.h"
#include "ui/widgets/panel.h"

#include <span>

namespace guesswork::ui::paper {
namespace {

struct Row {
    std::span<const Part> parts;
    qreal height;
};

/// The rows of each page, with every part `zoom` times its size.
std::vector<std::vector<Row>> rowsByPage(std::span<const Part> parts, int columns, qreal zoom,
                                         qreal pageHeight) {
    std::vector<std::vector<Row>> pages;
    qreal left = 0;
    while (!parts.empty()) {
        const auto row = parts.first(std::min<std::size_t>(columns, parts.size()));
        parts = parts.subspan(row.size());
        const qreal height = zoom * std::ranges::max_element(row, {}, &Part::height)->height;
        if (pages.empty() || height > left) {
            pages.emplace_back();
            left = pageHeight;
        }
        pages.back().push_back({row, height});
        left -= height + gutter;
    }
    return pages;
}

Part zoomed(const Part& part, qreal zoom) {
    return {part.height * zoom, [paint = part.paint, zoom](Canvas& canvas, const QRectF& rect) {
                canvas.save();
                canvas.scale(zoom, zoom);
                paint(canvas, {rect.topLeft() / zoom, rect.size() / zoom});
                canvas.restore();
            }};
}

Page pageOf(const std::vector<Row>& rows, int columns, qreal zoom, QRectF room) {
    constexpr qreal mostGrowth = 1.25;
    qreal needed = 0;
    for (const Row& row : rows) {
        needed += row.height;
    }
    const qreal gutters = gutter * static_cast<qreal>(rows.size() - 1);
    const qreal growth = std::min(mostGrowth, (room.height() - gutters) / needed);
    Page page;
    for (const Row& row : rows) {
        QRectF strip = takeTop(room, row.height * growth, gutter);
        for (const Part& part : row.parts) {
            page.push_back({takeLeft(strip, columnWidth(room.width(), columns), gutter), zoomed(part, zoom)});
        }
    }
    return page;
}

std::vector<Page> pagesOf(const std::vector<Part>& parts, int columns, qreal zoom, const QRectF& room) {
    std::vector<Page> pages;
    for (const std::vector<Row>& rows : rowsByPage(parts, columns, zoom, room.height())) {
        pages.push_back(pageOf(rows, columns, zoom, room));
    }
    return pages;
}

} // namespace

qreal columnWidth(qreal width, int columns) {
    return (width + gutter) / columns - gutter;
}

std::vector<Page> paginate(const std::vector<Part>& parts, int columns, const QRectF& room) {
    return pagesOf(parts, columns, 1, room);
}

std::vector<Page> paginateToFit(const std::vector<Part>& parts, qreal width, const QRectF& room) {
    constexpr Range zoomPercent{94, 140};
    const qreal tallest = std::ranges::max_element(parts, {}, &Part::height)->height;
    int bestColumns = 2;
    qreal bestZoom = zoomPercent.least / 100.0;
    std::size_t fewest = parts.size() + 1;
    for (int percent = zoomPercent.most; percent >= zoomPercent.least; --percent) {
        const qreal zoom = percent / 100.0;
        for (const int columns : {2, 3}) {
            const bool fits =
                width * zoom <= columnWidth(room.width(), columns) && tallest * zoom <= room.height();
            const std::size_t pages = rowsByPage(parts, columns, zoom, room.height()).size();
            if (fits && pages < fewest) {
                fewest = pages;
                bestColumns = columns;
                bestZoom = zoom;
            }
        }
    }
    return pagesOf(parts, bestColumns, bestZoom, room);
}

} // namespace guesswork::ui::paper
