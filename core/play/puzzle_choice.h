#pragma once

#include "core/proof/course.h"

#include <variant>

namespace guesswork {

/// A new puzzle from the generator.
struct EndlessPuzzle {
    memo::Board board;
    solver::Difficulty level;

    bool operator==(const EndlessPuzzle&) const = default;
};

/// A number in the course, or else a kind of endless puzzle.
using PuzzleChoice = std::variant<int, EndlessPuzzle>;

/// The first puzzle of a chapter shows its technique. It opens with the hints on, and they cost no star.
inline bool isExample(const PuzzleChoice& choice) {
    return std::holds_alternative<int>(choice) && std::get<int>(choice) % proof::puzzlesPerChapter == 0;
}

} // namespace guesswork
