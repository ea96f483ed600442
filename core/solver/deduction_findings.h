#pragma once

#include "core/solver/deduction.h"

namespace guesswork::solver {

struct Finding {
    Deduction deduction;
    int knownAfter = 0; ///< How many of the game's first rows it took to prove it, by any argument.
};

/// Every deduction that could be told, once for each set of rows that it can rest on. Later rows only add
/// to the end of the list. Empty if the rows clash.
std::vector<Finding> allFindings(const memo::Rules& rules, std::span<const memo::Row> rows);

} // namespace guesswork::solver
