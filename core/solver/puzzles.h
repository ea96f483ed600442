#pragma once

#include "core/memo/view.h"
#include "core/random.h"
#include "core/range.h"

#include <tl/expected.hpp>

#include <array>
#include <optional>
#include <stop_token>
#include <string>
#include <string_view>
#include <vector>

namespace guesswork::solver {

/// The reasoning that a puzzle asks for; docs/programming/solver.md defines each level.
enum class Difficulty { Easy, Medium, Hard };

struct NamedDifficulty {
    std::string_view name;
    Difficulty difficulty;
};

inline constexpr std::array<NamedDifficulty, 3> difficulties{{
    {"easy", Difficulty::Easy},
    {"medium", Difficulty::Medium},
    {"hard", Difficulty::Hard},
}};

std::vector<std::string> difficultyNames();
std::optional<Difficulty> difficultyNamed(std::string_view name);

/// Only the solution fits all the rows. It is none of them, and no row can be left out.
struct Puzzle {
    std::vector<memo::Row> rows;
    memo::Code solution;

    bool operator==(const Puzzle&) const = default;
};

inline constexpr Range puzzleCountRange{1, 500};

/// The rules do not have that many different puzzles, or the search was stopped.
struct PuzzleFault {
    int found;

    bool operator==(const PuzzleFault&) const = default;
};

/// Different puzzles, whose solutions repeat only once every code has been one. Where the rules have too
/// few of the level, the nearest level fills in. A puzzle has more than `rules.rows` rows only if none
/// shorter turns up, and never more than any game has.
/// Throws std::invalid_argument unless the rules are valid and `count` is in puzzleCountRange.
tl::expected<std::vector<Puzzle>, PuzzleFault> makePuzzles(const memo::Rules& rules, Difficulty difficulty,
                                                           int count, Random& random,
                                                           const std::stop_token& stop = {});

} // namespace guesswork::solver
