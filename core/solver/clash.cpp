#include "core/solver/clash.h"

#include "core/solver/clash_scan.h"

#include <bit>

namespace guesswork::solver {

std::optional<int> contradictedRow(const memo::Rules& rules, std::span<const memo::Row> rows,
                                   const memo::Code& guess) {
    for (int row = 0; row < std::ssize(rows); ++row) {
        if (memo::score(guess, rows[row].guess, rules.marking) != rows[row].marks) {
            return row;
        }
    }
    return std::nullopt;
}

std::vector<int> smallestClash(const memo::Rules& rules, std::span<const memo::Row> rows) {
    const ClashScan scan(rules, rows);
    std::vector<std::uint8_t> someCodeFits(std::size_t{1} << rows.size());
    scan.forEachCode([&](const memo::Code&, RowSet fitted) { someCodeFits[fitted] = 1; });
    spreadToSubsets(someCodeFits);

    std::vector<int> smallest;
    for (RowSet set = 1; set < someCodeFits.size(); ++set) {
        if (someCodeFits[set] != 0 || (!smallest.empty() && std::popcount(set) > std::ssize(smallest))) {
            continue;
        }
        std::vector<int> clash = rowsIn(set);
        if (clash.size() != smallest.size() || clash < smallest) {
            smallest = std::move(clash);
        }
    }
    return smallest;
}

} // namespace guesswork::solver
