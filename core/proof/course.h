#pragma once

#include "core/proof/step.h"
#include "core/solver/puzzle/puzzles.h"

#include <string>
#include <vector>

namespace guesswork::proof {

/// The last of a chapter is the code that opens its chest.
inline constexpr int puzzlesPerChapter = 8;
/// The progress file names a puzzle by its number, from 0. So a number must keep its chapter.
inline constexpr int courseLength = chapters.size() * puzzlesPerChapter;

constexpr bool opensChest(int number) {
    return number % puzzlesPerChapter == puzzlesPerChapter - 1;
}

struct CoursePuzzle {
    memo::Rules rules;
    solver::Puzzle puzzle;
    std::vector<Fact> given = {}; ///< What its notes hold when it opens.
};

/// From resources/puzzles/course.txt.
CoursePuzzle coursePuzzle(int number);

/// Generates the text of that file.
std::string makeCourse();

} // namespace guesswork::proof
