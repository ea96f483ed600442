#pragma once

#include <variant>

namespace guesswork {

class Progress;

/// The pattern on the pegs. It changes neither their colours nor their letters.
enum class PegLook { Plain, Flowers, Sweets, Jewels, Stars };
/// What stands behind the gallows or the flower.
enum class WordScene { Meadow, Wood, Beach, Snow };

/// What a chest of the trail holds.
using Keepsake = std::variant<PegLook, WordScene>;

Keepsake keepsakeOf(int chapter);
/// What everybody has in its place from the start.
Keepsake usualInsteadOf(const Keepsake& keepsake);

/// The number of the puzzle that opens a chapter's chest.
int chestPuzzleOf(int chapter);
bool hasWonChest(const Progress& progress, int chapter);
int starsOfChapter(const Progress& progress, int chapter);
int starsOfCourse(const Progress& progress);

} // namespace guesswork
