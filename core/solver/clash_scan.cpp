#include "core/solver/clash_scan.h"

#include <bit>
#include <stdexcept>

namespace guesswork::solver {

using memo::Mark;

std::vector<int> rowsIn(RowSet rows) {
    std::vector<int> listed;
    for (; rows != 0; rows &= rows - 1) {
        listed.push_back(std::countr_zero(rows));
    }
    return listed;
}

ClashScan::ClashScan(const memo::Rules& rules, std::span<const memo::Row> rows) : rules_(rules) {
    if (std::ssize(rows) > memo::rowsRange.most) {
        throw std::invalid_argument("a game has at most " + std::to_string(memo::rowsRange.most) + " rows");
    }
    allRows_ = firstRows(static_cast<int>(rows.size()));
    Counters one = 1;
    for (const memo::Row& row : rows) {
        addCounts(row, one);
        if (rules.marking == memo::Marking::Positions) {
            addPositions(row, one);
        }
        one <<= 4;
    }
}

void ClashScan::addCounts(const memo::Row& row, Counters one) {
    std::array<int, memo::symbolsRange.most> copies{};
    for (int place = 0; place < rules_.pegs; ++place) {
        const memo::Symbol symbol = row.guess[place];
        byPlace_[place][symbol].blacks += one;
        byCopy_[copies[symbol]++][symbol].marks += one;
    }
    given_.blacks += one * row.marks.count(Mark::Black);
    given_.marks += one * (rules_.pegs - row.marks.count(Mark::None));
}

// addCounts() checks the totals, so it is enough to check that no peg gets a better mark than in the row.
void ClashScan::addPositions(const memo::Row& row, Counters one) {
    std::array<int, memo::symbolsRange.most> marked{};
    std::array<bool, memo::symbolsRange.most> ranOut{};
    for (int place = 0; place < rules_.pegs; ++place) {
        const memo::Symbol symbol = row.guess[place];
        const Mark mark = row.marks[place];
        if (mark != Mark::Black) {
            byPlace_[place][symbol].broken |= one;
        }
        if (mark == Mark::White && ranOut[symbol]) {
            misplacedWhites_ |= one;
        }
        if (mark == Mark::None) {
            ranOut[symbol] = true;
        } else {
            ++marked[symbol];
        }
    }
    for (int symbol = 0; symbol < rules_.symbols; ++symbol) {
        if (ranOut[symbol]) {
            byCopy_[marked[symbol]][symbol].broken |= one;
        }
    }
}

} // namespace guesswork::solver
