#pragma once

#include "core/proof/course.h"
#include "core/proof/openings.h"

namespace guesswork::proof::opening {

// The puzzles in which each rule is new. A test holds the course to them.
inline constexpr int firstWithHeap = 2 * puzzlesPerChapter;
inline constexpr int firstWithDigits = 3 * puzzlesPerChapter + 4;
inline constexpr int firstWithRepeats = 4 * puzzlesPerChapter + 4;

std::vector<Question> questionsAbout(Technique technique);
std::vector<Question> questionsAboutTheHeap();
std::vector<Question> questionsAboutDigits();
std::vector<Question> questionsAboutRepeats();

} // namespace guesswork::proof::opening
