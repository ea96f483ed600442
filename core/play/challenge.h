#pragma once

#include "core/memo/code.h"
#include "core/play/board_id.h"

#include <string>

namespace guesswork {

struct WordChallenge {
    hangman::Rules rules; ///< A code does not carry `chargeRepeatedMiss`, which only the console has.
    std::string language;
    std::string word;      ///< It comes back from a code as its tiles show it, in capitals.
    bool digraphs = false; ///< Only if the language has any, and they are one tile each.

    bool operator==(const WordChallenge&) const = default;
};

struct MemoChallenge {
    memo::Rules rules;
    memo::Code secret;

    bool operator==(const MemoChallenge&) const = default;
};

/// Rules and a secret: what a game code holds.
using Challenge = std::variant<WordChallenge, MemoChallenge>;

inline AnyRules rulesOf(const Challenge& challenge) {
    return std::visit([](const auto& game) { return AnyRules(game.rules); }, challenge);
}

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
