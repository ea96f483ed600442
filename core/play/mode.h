#pragma once

#include "core/play/match.h"

#include <array>

namespace guesswork {

enum class BoardId { Hangman, Colours, Digits };
inline constexpr std::array allBoards{BoardId::Hangman, BoardId::Colours, BoardId::Digits};

enum class Mode {
    Solo, ///< The computer sets the secret.
    TwoPlayers,
    ComputerGuesses, ///< The secret is in the person's head, and they answer each guess.
    ComputerWatched, ///< Memo: the person enters the secret and watches.
    Slippery,        ///< Hangman: the computer changes its word whenever it honestly can.
    ForClass,        ///< The same person sets every secret, and the room guesses.
};

constexpr bool computerGuesses(Mode mode) {
    return mode == Mode::ComputerGuesses || mode == Mode::ComputerWatched;
}

constexpr bool isPersonsWord(Mode mode) {
    return mode != Mode::Solo && mode != Mode::Slippery;
}

constexpr bool teamsCanPlay(Mode mode) {
    return mode != Mode::TwoPlayers && !computerGuesses(mode);
}

/// What the three games' scenes have in common: who plays, and whether there is a game to go back to.
struct Seating {
    Mode mode = Mode::Solo;
    Match match;
    bool canUndo = false;
};

} // namespace guesswork
