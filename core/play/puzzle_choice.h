#pragma once

#include "core/proof/course.h"

#include <variant>

namespace guesswork {

/// A new puzzle, of the level that suits the player.
struct EndlessPuzzle {
    bool operator==(const EndlessPuzzle&) const = default;
};

/// A number in the course, or else an endless puzzle.
using PuzzleChoice = std::variant<int, EndlessPuzzle>;

} // namespace guesswork
