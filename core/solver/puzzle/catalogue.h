#pragma once

#include "core/solver/puzzle/code_table.h"
#include "core/solver/puzzles.h"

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
    std::vector<Puzzle> puzzles_;
    std::size_t taken_ = 0;
};

} // namespace guesswork::solver::puzzle
