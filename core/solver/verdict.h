#pragma once

namespace guesswork::solver {

/// A move in one word. It goes by what was known before the move, and by how its answer compares with the
/// other answers that it could have had. So a poor move that works is Lucky, and a sound one that fails is
/// Unlucky.
enum class Verdict { Solved, Best, Good, Lucky, Unlucky, Risky, Wasted };

} // namespace guesswork::solver
