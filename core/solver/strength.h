#pragma once

#include "core/random.h"

#include <array>
#include <string_view>

namespace guesswork::solver {

/// How well the computer guesses. At every strength it sees only what a person would.
enum class Strength { Easy, Medium, Hard };
inline constexpr std::array<std::string_view, 3> strengthNames{"easy", "medium", "hard"};

/// The weaker strengths choose by chance, and the seed makes the same position give the same guess.
struct Opponent {
    Strength strength = Strength::Hard;
    Seed seed = 0;

    bool operator==(const Opponent&) const = default;
};

} // namespace guesswork::solver
