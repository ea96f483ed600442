#pragma once

#include "core/solver/search/packed_code.h"

// The search encodes a row's marks as a small number. Under Marking::Counts it is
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

/// Upper bound on the different marks a guess can get: one white with the rest black is impossible.
constexpr int possibleMarks(const memo::Rules& rules) {
    return markNumbers(rules) - (rules.marking == memo::Marking::Counts ? 1 : rules.pegs);
}

int numberOf(const memo::Marks& marks, memo::Marking marking);

/// Fills `numbers` with the mark number that `guess` gets from each of `secrets`.
void markEach(const memo::Rules& rules, const PackedCode& guess, Codes secrets,
              std::span<std::uint16_t> numbers);

/// The fewest collisions (secrets minus parts) of any guess taken from `secrets`, capped at 2.
int fewestCollisionsAmong(const memo::Rules& rules, Codes secrets);

} // namespace guesswork::solver::search
