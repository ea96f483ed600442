#pragma once

#include "core/solver/puzzle/grading.h"

#include <map>

namespace guesswork::solver::puzzle {

/// Every puzzle of rules so small that they may run out of them.
class Catalogue {
public:
    /// All larger rules have more puzzles than can be asked for.
    static constexpr int mostCodes = 16;

    Catalogue(const CodeTable& table, Difficulty wanted, Random& random);

    /// Takes the solutions in turn, each with its most fitting puzzle that is left. None once all are out.
    std::optional<Puzzle> next();

private:
    std::multimap<std::pair<int, Shortfall>, Puzzle> puzzles_; ///< By turn. Equal keys keep their order.
};

} // namespace guesswork::solver::puzzle
