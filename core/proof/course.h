#pragma once

#include "core/proof/step.h"
#include "core/solver/puzzle/puzzles.h"

namespace guesswork::proof {

/// What each chapter teaches. Its puzzles need that technique, and none of a later chapter.
inline constexpr std::array chapters{
    Technique::ReadTheMarks,   Technique::OnlyOneLeft, Technique::CountThePlaces, Technique::CountThePegs,
    Technique::CompareTwoRows, Technique::TryItOut,    Technique::WhatIf};
inline constexpr int puzzlesPerChapter = 8;
/// The progress file names a puzzle by its number, from 0. So a puzzle may be added at the end, but never
/// moved.
inline constexpr int courseLength = chapters.size() * puzzlesPerChapter;

struct CoursePuzzle {
    memo::Rules rules;
    solver::Puzzle puzzle;
};

/// From resources/puzzles/course.txt.
CoursePuzzle coursePuzzle(int number);

/// Generates the text of that file.
std::string makeCourse();

/// The last chapter that any of the steps needs.
int chapterFor(std::span<const Step> steps);

} // namespace guesswork::proof
