#pragma once

#include "core/proof/step.h"
#include "core/random.h"
#include "core/solver/puzzle/code_table.h"
#include "core/solver/puzzle/puzzles.h"

#include <optional>
#include <span>

/// What the course and the endless puzzles share. Each chooses among random puzzles by their proofs.
namespace guesswork::proof {

/// A puzzle has as many rows as it needs, so these rules allow the most.
constexpr memo::Rules badgeRules(int pegs, int symbols) {
    return {pegs, symbols, false, memo::Marking::Positions, memo::rowsRange.most, memo::Board::Colours};
}
constexpr memo::Rules heapRules(int pegs, int symbols) {
    return {pegs, symbols, false, memo::Marking::Counts, memo::rowsRange.most, memo::Board::Colours};
}
constexpr memo::Rules repeatRules(int pegs, int symbols) {
    return {pegs, symbols, true, memo::Marking::Counts, memo::rowsRange.most, memo::Board::Colours};
}
constexpr memo::Rules digitRules(int pegs, int symbols) {
    return {pegs, symbols, false, memo::Marking::Counts, memo::rowsRange.most, memo::Board::Digits};
}

/// Random rows for a random secret, if they leave only that. If the rules allow repeats, it has one. Some
/// rows differ from an earlier one in a single peg, so that they can be compared.
std::optional<solver::Puzzle> tryPuzzle(const solver::puzzle::CodeTable& table, int rows, Random& random);

/// How many different rows the steps cite.
int rowsCited(std::span<const Step> steps);

} // namespace guesswork::proof
