#pragma once

#include <array>
#include <string>
#include <string_view>

namespace guesswork {

/// What a window shows: one of the six activities, or one of the three pages that lead to them.
enum class Screen { Free, Today, Puzzle, Match, Lesson, Homework, Overview, Classroom, Opening };

/// In the order of Screen. They stand in saved games, so they must never change.
inline constexpr std::array<std::string_view, 9> screenNames{
    "free", "today", "puzzle", "match", "lesson", "homework", "overview", "classroom", "opening"};

constexpr bool isOnPuzzlesTab(Screen screen) {
    return screen == Screen::Overview || screen == Screen::Today || screen == Screen::Puzzle ||
           screen == Screen::Opening;
}

/// It stays the same when the class is renamed.
using ClassId = std::string;

} // namespace guesswork
