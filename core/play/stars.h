#pragma once

#include "core/hangman/view.h"

/// A win earns one star, a second if no help was asked for, and a third for playing well.
namespace guesswork {

inline constexpr int mostStars = 3;

constexpr int starsFor(bool won, bool helped, bool playedWell) {
    return won ? 1 + (helped ? 0 : 1) + (playedWell ? 1 : 0) : 0;
}

/// The most misses that still earn the third star: fewer than half of those that lose.
constexpr int parMisses(const hangman::Rules& rules) {
    return (rules.misses - 1) / 2;
}

inline int starsFor(const hangman::View& view, bool helped) {
    return starsFor(view.outcome == Outcome::Won, helped, std::ssize(view.misses) <= parMisses(view.rules));
}

} // namespace guesswork
