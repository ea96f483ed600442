#pragma once

#include "core/hangman/rules.h"
#include "core/memo/code.h"

#include <tl/expected.hpp>

#include <optional>
#include <string>
#include <string_view>
#include <variant>

/// A game as a few characters that can be read aloud. docs/programming/game-codes.md describes the format.
namespace guesswork {

struct WordChallenge {
    hangman::Rules rules; ///< A code does not carry `chargeRepeatedMiss`, which only the console has.
    std::string language;
    std::string word; ///< It comes back from a code as its tiles show it, in capitals.

    bool operator==(const WordChallenge&) const = default;
};

struct MemoChallenge {
    memo::Rules rules;
    memo::Code secret;

    bool operator==(const MemoChallenge&) const = default;
};

using Challenge = std::variant<WordChallenge, MemoChallenge>;

/// None if the language's own keys cannot spell the word, or if the challenge is no valid game.
std::optional<std::string> toGameCode(const Challenge& challenge);

struct GameCodeFault {
    enum class Reason {
        Empty,
        BadCharacter,
        Mistyped,
        Newer, ///< Typed correctly, but made by a later release.
    };
    Reason reason;
    std::string character = {}; ///< For BadCharacter.

    bool operator==(const GameCodeFault&) const = default;
};

/// Whatever it accepts can be played. Case, spaces, dashes and invisible characters do not matter.
tl::expected<Challenge, GameCodeFault> readGameCode(std::string_view typed);

} // namespace guesswork
