#pragma once

#include "core/match/match.h"

#include <QString>

#include <array>

namespace guesswork::ui {

enum class Game { Hangman, Colours, Digits };

enum class Mode {
    Solo, ///< The computer sets the secret.
    TwoPlayers,
};

/// As typed. An empty name stands for "Player 1" or "Player 2" in whatever language is shown.
using Names = std::array<QString, 2>;

/// What the three games' scenes have in common: who plays, and whether there is a game to go back to.
struct Seating {
    Mode mode = Mode::Solo;
    Match match;
    bool canUndo = false;
};

} // namespace guesswork::ui
