#pragma once

#include "core/solver/deduction.h"

namespace guesswork::solver {

struct Finding {
    Deduction deduction;
    int knownAfter = 0; ///< Length of the shortest prefix of the game's rows that proves it.
};

/// Every candidate deduction, once for each set of rows that proves it. Playing more rows only appends to the
/// list. Empty if the rows contradict each other.
std::vector<Finding> allFindings(const memo::Rules& rules, std::span<const memo::Row> rows);

} // namespace guesswork::solver
