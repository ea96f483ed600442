#pragma once

#include "core/play/challenge.h"

namespace guesswork {

/// What only the teacher is told about the board in view. Unlike a BoardView, it holds the secret.
struct TeacherView {
    enum class NoSecret { NotEntered, OnlyPlayerKnows, Slippery };

    std::variant<NoSecret, Challenge> secret = NoSecret::NotEntered;
    std::string clue = {};
    std::string nextWord = {};
    bool canTakeBack = false;
    bool canReveal = false;
};

} // namespace guesswork
