#pragma once

#include "core/solver/puzzle/code_table.h"
#include "core/solver/puzzles.h"

namespace guesswork::solver::puzzle {

/// A random puzzle with this solution, of any level and length. Each row is the most helpful of 1 + `bias`
/// random rows or, for a negative bias, the least helpful of 1 - `bias`. A higher bias gives easier puzzles.
Puzzle compose(const CodeTable& table, const memo::Code& solution, int bias, Random& random);

} // namespace guesswork::solver::puzzle
