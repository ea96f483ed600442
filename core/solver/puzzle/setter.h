#pragma once

#include "core/solver/puzzle/code_table.h"
#include "core/solver/puzzles.h"

namespace guesswork::solver::puzzle {

/// Composes puzzles until one is of the level, for rules that have too many to list.
class Setter {
public:
    Setter(const CodeTable& table, Difficulty wanted, Random& random, std::stop_token stop);

    /// A puzzle that it has not given before. None only once it is stopped.
    std::optional<Puzzle> next();

private:
    [[nodiscard]] bool isNew(const Puzzle& puzzle) const;
    void steerAfter(Difficulty level);

    const CodeTable& table_;
    Difficulty wanted_;
    Random& random_;
    std::stop_token stop_;
    std::vector<memo::Code> unusedSolutions_;
    std::vector<Puzzle> given_;
    int lean_ = 0;
    int patience_; ///< How many puzzles it composes before it settles for the nearest.
};

} // namespace guesswork::solver::puzzle
