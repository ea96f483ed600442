#pragma once

#include "core/memo/view.h"

#include <array>
#include <cstdint>
#include <span>
#include <utility>
#include <vector>

namespace guesswork::solver {

/// A bit mask of a game's rows; bit 0 is the first row.
using RowSet = unsigned;

constexpr RowSet firstRows(int count) {
    return (1U << count) - 1;
}

/// The indices of the set bits, ascending.
std::vector<int> rowsIn(RowSet rows);

/// Tries every code against all rows at once. Each row has a four-bit counter in one machine word, and a
/// code is built peg by peg, so a million codes take milliseconds where scoring would take seconds.
class ClashScan {
public:
    /// Throws std::invalid_argument if there are more rows than a game allows.
    ClashScan(const memo::Rules& rules, std::span<const memo::Row> rows);

    /// Calls `visit(code, fitted)` for every valid code in symbol order; `fitted` is the rows it fits.
    template <typename Visit>
    void forEachCode(Visit visit) const {
        Partial empty{memo::Code(rules_.pegs)};
        extend(empty, 0, {.broken = misplacedWhites_}, visit);
    }

private:
    using Counters = std::uint64_t;

    /// What one peg of the secret adds to each row's counters, or the sum over several pegs.
    struct Tally {
        Counters blacks = 0;
        Counters marks = 0;  ///< Black or white.
        Counters broken = 0; ///< Non-zero if some place would get a different mark than the row has.
    };
    struct Partial {
        memo::Code code;
        std::array<int, memo::symbolsRange.most> copies{};
    };

    void addCounts(const memo::Row& row, Counters one);
    void addPositions(const memo::Row& row, Counters one);

    template <typename Visit>
    void extend(Partial& partial, int place, const Tally& sum, Visit& visit) const {
        for (int symbol = 0; symbol < rules_.symbols; ++symbol) {
            int& copies = partial.copies[symbol];
            if (copies > 0 && !rules_.repeats) {
                continue;
            }
            const Tally& here = byPlace_[place][symbol];
            const Tally& again = byCopy_[copies][symbol];
            const Tally next{sum.blacks + here.blacks, sum.marks + again.marks,
                             sum.broken | here.broken | again.broken};
            partial.code[place] = static_cast<memo::Symbol>(symbol);
            if (place + 1 >= partial.code.size()) {
                visit(std::as_const(partial.code), fittedBy(next));
            } else {
                ++copies;
                extend(partial, place + 1, next, visit);
                --copies;
            }
        }
    }

    [[nodiscard]] RowSet fittedBy(const Tally& sum) const {
        Counters wrong = (sum.blacks ^ given_.blacks) | (sum.marks ^ given_.marks) | sum.broken;
        // Reduce each non-zero counter to one bit, then pack those bits together.
        wrong = (wrong | wrong >> 1 | wrong >> 2) & 0x1111'1111'1111'1111;
        wrong = (wrong | wrong >> 3) & 0x0303'0303'0303'0303;
        wrong = (wrong | wrong >> 6) & 0x000F'000F'000F'000F;
        wrong = (wrong | wrong >> 12) & 0x0000'00FF'0000'00FF;
        return allRows_ & ~static_cast<RowSet>(wrong | wrong >> 24);
    }

    using Table = std::array<std::array<Tally, memo::symbolsRange.most>, memo::pegsRange.most>;

    memo::Rules rules_;
    RowSet allRows_ = 0;
    Table byPlace_{}; ///< [place][symbol]
    Table byCopy_{};  ///< [copies of the symbol so far][symbol]
    Tally given_;
    Counters misplacedWhites_ = 0; ///< Rows whose white marks are not assigned left to right; no code fits.
};

/// ORs the value of each row set into the values of all its subsets, because a code that fits a set of rows
/// also fits every subset of it.
template <typename Value>
void spreadToSubsets(std::vector<Value>& byRows) {
    for (RowSet row = 1; row < byRows.size(); row <<= 1) {
        for (RowSet rows = row; rows < byRows.size(); rows = (rows + 1) | row) {
            byRows[rows ^ row] |= byRows[rows];
        }
    }
}

} // namespace guesswork::solver
