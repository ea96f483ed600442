#include "core/words/reading/tables/table.h"

namespace guesswork::words {

int Row::filled() const {
    return static_cast<int>(
        std::ranges::count_if(cells, [](const std::string& cell) { return !trimmed(cell).empty(); }));
}

std::string Row::text() const {
    std::string all;
    for (const auto* parts : {&cells, &below}) {
        for (const std::string& part : *parts) {
            all.append(trimmed(part).empty() || all.empty() ? "" : ", ").append(trimmed(part));
        }
    }
    return all;
}

Cut cutOf(std::span<const Row> rows) {
    return {Separator::None, anyDepth, [rows](Extent extent, const RowVisitor& visit) {
                const auto wanted =
                    extent == Extent::Whole ? rows.size() : std::min(rows.size(), openingRows);
                std::ignore = std::ranges::all_of(
                    rows.first(wanted), [&](const Row& row) { return row.filled() == 0 || visit(row); });
            }};
}

} // namespace guesswork::words
