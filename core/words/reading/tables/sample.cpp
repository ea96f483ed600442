#include "core/words/reading/tables/sample.h"

#include "core/words/reading/tables/signs.h"

#include <unordered_map>

namespace guesswork::words {
namespace {

std::string startOf(const std::string& line) {
    Row row{{line}};
    splitAtSign(row, Separator::None, false);
    return std::string(row.at(1));
}

} // namespace

const Traits& Described::at(int column) const {
    static const Traits empty;
    return column >= 1 && column <= std::ssize(cells) ? cells[column - 1] : empty;
}

Sample::Sample(const std::function<void(const RowVisitor&)>& scan) {
    constexpr std::size_t mostRows = 3 * openingRows;
    constexpr int mostCells = 10'000;
    std::vector<Row> rows;
    std::map<int, int> rowsOfWidth;
    std::map<int, int> rowsOnLine;
    int cells = 0;
    scan([&](const Row& row) {
        rows.push_back(row);
        rows.back().cells.resize(std::min(row.width(), mostColumns));
        cells += rows.back().width() + static_cast<int>(row.below.size());
        rowsOfWidth[rows.back().width()] += row.width() > 1 ? 1 : 0;
        rowsOnLine[row.line] += row.kind == Row::Kind::Label ? 0 : 1;
        wholeRows_ += row.kind == Row::Kind::Plain && row.width() == 1 ? 1 : 0;
        plainRows_ += row.kind == Row::Kind::Plain ? 1 : 0;
        return rows.size() < mostRows && cells < mostCells;
    });
    marked_.resize(rowsOfWidth.empty() ? 1 : std::max(1, rowsOfWidth.rbegin()->first));
    if (width() > 1) {
        usualWidth_ = std::ranges::max_element(rowsOfWidth, {}, &std::pair<const int, int>::second)->first;
    }
    for (int column = 1; column <= width(); ++column) {
        const auto marked =
            std::ranges::count_if(rows, [column](const Row& row) { return hasListMarker(row.at(column)); });
        marked_[column - 1] = marked > 1 && marked * 2 > plainRows_;
    }
    for (Row& row : rows) {
        const int sharing = row.kind == Row::Kind::Label ? 1 : rowsOnLine[row.line];
        rows_.push_back(described(std::move(row)));
        // Otherwise the good cells beside it would hide one that is no word at all.
        rows_.back().share =
            rows_.back().at(1).kind == Traits::Kind::Code && sharing <= 3 ? 1 : 1.0 / sharing;
    }
    for (int column = 1; column <= width(); ++column) {
        compareCells(column);
    }
    compareLinesBelow();
}

Described Sample::described(Row row) const {
    std::vector<Traits> cells;
    for (int column = 1; column <= std::min(row.width(), mostColumns); ++column) {
        cells.push_back(traitsOf(row.at(column), isMarked(column)));
    }
    std::vector<Traits> below;
    for (const std::string& line :
         std::span(row.below).first(std::min<std::size_t>(row.below.size(), mostColumns))) {
        below.push_back(traitsOf(startOf(line), false));
    }
    return {std::move(row), std::move(cells), std::move(below)};
}

void Sample::compareCells(int column) {
    std::unordered_map<std::string_view, int> copies;
    for (const Described& each : rows_) {
        ++copies[each.row.at(column)];
    }
    Traits* above = nullptr;
    for (Described& each : rows_) {
        if (each.at(column).kind == Traits::Kind::Empty) {
            continue;
        }
        Traits& traits = each.cells[column - 1];
        traits.copies = copies[each.row.at(column)];
        if (above != nullptr && traits.number > 0 && above->number > 0) {
            traits.step = traits.number - above->number;
            above->step = above->step > 0 ? above->step : traits.step;
        }
        above = &traits;
    }
}

void Sample::compareLinesBelow() {
    std::unordered_map<std::string, int> copies;
    for (const Described& each : rows_) {
        std::ranges::for_each(each.row.below,
                              [&copies](const std::string& line) { ++copies[startOf(line)]; });
    }
    for (Described& each : rows_) {
        for (std::size_t index = 0; index < each.below.size(); ++index) {
            each.below[index].copies = copies[startOf(each.row.below[index])];
        }
    }
}

} // namespace guesswork::words
