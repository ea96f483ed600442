#pragma once

#include "core/hangman/view.h"
#include "core/memo/view.h"

#include <cmath>

/// A win earns one star, a second for needing no help, and a third for being quick.
namespace guesswork {

inline constexpr int mostStars = 3;

constexpr int starsFor(bool won, bool helped, bool quick) {
    return won ? 1 + (helped ? 0 : 1) + (quick ? 1 : 0) : 0;
}

/// The most rows that still earn the third star. `average` is what the computer's hints need for a game.
inline int parRows(double average) {
    return static_cast<int>(std::ceil(average));
}

/// The most misses that still earn it: fewer than half of those that lose.
constexpr int parMisses(const hangman::Rules& rules) {
    return (rules.misses - 1) / 2;
}

inline int starsFor(const memo::View& view, bool helped, double average) {
    return starsFor(view.outcome == Outcome::Won, helped, std::ssize(view.rows) <= parRows(average));
}

inline int starsFor(const hangman::View& view, bool helped) {
    return starsFor(view.outcome == Outcome::Won, helped, std::ssize(view.misses) <= parMisses(view.rules));
}

} // namespace guesswork
