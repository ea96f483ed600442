#pragma once

#include "core/solver/puzzle/code_table.h"
#include "core/solver/puzzles.h"

namespace guesswork::solver::puzzle {

/// A random puzzle with this solution, of any level and length. Each row is the most telling of
/// 1 + `lean` random ones, or the least telling of 1 - `lean`: a higher lean makes for easier puzzles.
Puzzle compose(const CodeTable& table, const memo::Code& solution, int lean, Random& random);

} // namespace guesswork::solver::puzzle
