#pragma once

#include "core/solver/puzzle/code_table.h"
#include "core/solver/puzzle/puzzles.h"

namespace guesswork::solver::puzzle {

/// Generates random puzzles until one has the wanted level, for rules with too many puzzles to list.
class PuzzleGenerator {
public:
    PuzzleGenerator(const CodeTable& table, Difficulty wanted, Random& random, std::stop_token stop);

    /// A puzzle that has not been returned before, or nullopt if cancelled.
    std::optional<Puzzle> next();

private:
    [[nodiscard]] bool isNew(const Puzzle& puzzle) const;
    void adjustBias(Difficulty level);

    const CodeTable& table_;
    Difficulty wanted_;
    Random& random_;
    std::stop_token stop_;
    std::vector<memo::Code> unusedSolutions_;
    std::vector<Puzzle> given_;
    int bias_ = 0;
    int attemptLimit_; ///< After this many attempts, the closest puzzle so far is accepted.
};

} // namespace guesswork::solver::puzzle
