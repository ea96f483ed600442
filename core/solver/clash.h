#pragma once

#include "core/memo/view.h"

#include <optional>
#include <span>
#include <vector>

namespace guesswork::solver {

/// The first row, from 0, that shows that `guess` cannot be the secret.
std::optional<int> contradictedRow(const memo::Rules& rules, std::span<const memo::Row> rows,
                                   const memo::Code& guess);

/// A smallest set of rows, from 0, that cannot all be true, and of those the first in order. It is empty
/// if some code fits. Throws std::invalid_argument if there are more rows than any game has.
std::vector<int> smallestClash(const memo::Rules& rules, std::span<const memo::Row> rows);

} // namespace guesswork::solver
