#pragma once

#include "core/proof/course.h"
#include "core/random.h"

#include <span>

/// Puzzles that never run out, on a ladder of levels.
namespace guesswork::proof {

inline constexpr Range endlessLevels{1, 20};

/// How much thought a proof takes. A step counts for more, the later the chapter that teaches it.
int effortOf(std::span<const Step> steps);

/// A new puzzle: of a few random ones, that whose proof takes most nearly the effort of the level.
CoursePuzzle endlessPuzzle(int level, Random& random);

} // namespace guesswork::proof
