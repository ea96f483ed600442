#pragma once

#include "core/memo/view.h"
#include "core/named.h"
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

/// How much reasoning a puzzle needs; docs/programming/solver.md defines each level.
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

/// Only the solution fits all the rows. No row guesses it, and no row is redundant.
struct Puzzle {
    std::vector<memo::Row> rows;
    memo::Code solution;

    bool operator==(const Puzzle&) const = default;
};

inline constexpr Range puzzleCountRange{1, 500};

/// The rules do not allow that many different puzzles, or the search was cancelled.
struct PuzzleFault {
    int found;

    bool operator==(const PuzzleFault&) const = default;
};

/// Generates distinct puzzles. Solutions repeat only after every code has been used. If the rules have too
/// few puzzles of the level, the nearest level is used. A puzzle exceeds `rules.rows` only if no shorter one
/// is found, and never has more rows than a game allows.
/// Throws std::invalid_argument unless the rules are valid and `count` is in puzzleCountRange.
tl::expected<std::vector<Puzzle>, PuzzleFault> makePuzzles(const memo::Rules& rules, Difficulty difficulty,
                                                           int count, Random& random,
                                                           const std::stop_token& stop = {});

} // namespace guesswork::solver
