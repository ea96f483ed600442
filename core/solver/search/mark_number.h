#pragma once

#include "core/solver/search/packed_code.h"

// The search knows the marks of a row by a small number. Under Marking::Counts it is
// triangle(black + white) + black; under Marking::Positions each peg is a digit in base three.
// Either way the winning marks have the highest number.
namespace guesswork::solver::search {

constexpr int triangle(int side) {
    return side * (side + 1) / 2;
}

constexpr int powerOfThree(int exponent) {
    return exponent == 0 ? 1 : 3 * powerOfThree(exponent - 1);
}

inline constexpr int mostMarkNumbers = powerOfThree(mostPegs);

constexpr int markNumbers(const memo::Rules& rules) {
    return rules.marking == memo::Marking::Counts ? triangle(rules.pegs + 1) : powerOfThree(rules.pegs);
}

/// No guess can get more different marks than this: one white with the rest black cannot happen.
constexpr int possibleMarks(const memo::Rules& rules) {
    return markNumbers(rules) - (rules.marking == memo::Marking::Counts ? 1 : rules.pegs);
}

int numberOf(const memo::Marks& marks, memo::Marking marking);

/// Writes the number of the marks that `guess` gets from each of `secrets`.
void markEach(const memo::Rules& rules, const PackedCode& guess, Codes secrets,
              std::span<std::uint16_t> numbers);

/// How many fewer parts than `secrets` the best of them leaves as a guess: 0, 1, or 2 for any more.
int fewestCollisionsAmong(const memo::Rules& rules, Codes secrets);

} // namespace guesswork::solver::search
