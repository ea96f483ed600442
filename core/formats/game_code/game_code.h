#pragma once

#include "core/play/challenge.h"

#include <tl/expected.hpp>

#include <optional>
#include <string>
#include <string_view>

/// A game as a few characters that can be read aloud. docs/programming/game-codes.md describes the format.
namespace guesswork {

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
