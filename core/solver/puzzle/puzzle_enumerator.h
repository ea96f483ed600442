#pragma once

#include "core/solver/puzzle/grading.h"

#include <map>

namespace guesswork::solver::puzzle {

/// Lists every puzzle up front, for rules so small that they may run out of puzzles.
class PuzzleEnumerator {
public:
    /// Rules with more codes always have more puzzles than can be requested.
    static constexpr int mostCodes = 16;

    PuzzleEnumerator(const CodeTable& table, Difficulty wanted, Random& random);

    /// Cycles through the solutions, returning the best remaining puzzle for each; nullopt if none is left.
    std::optional<Puzzle> next();

private:
    std::multimap<std::pair<int, Shortfall>, Puzzle> puzzles_; ///< By turn. Equal keys keep their order.
};

} // namespace guesswork::solver::puzzle
