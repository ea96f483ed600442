#pragma once

#include "core/memo/view.h"

#include <optional>
#include <span>
#include <vector>

namespace guesswork::solver {

/// Index of the first row that rules out `guess` as the secret, or nullopt if none does.
std::optional<int> contradictedRow(const memo::Rules& rules, std::span<const memo::Row> rows,
                                   const memo::Code& guess);

/// Indices of a smallest set of rows that contradict each other (ties: lexicographically first). Empty if
/// some code fits. Throws std::invalid_argument if there are more rows than a game allows.
std::vector<int> smallestClash(const memo::Rules& rules, std::span<const memo::Row> rows);

} // namespace guesswork::solver
