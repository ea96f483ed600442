#pragma once

#include "core/range.h"

#include <algorithm>
#include <array>
#include <optional>
#include <string_view>

namespace guesswork::memo {

inline constexpr Range pegsRange{3, 6};
inline constexpr Range symbolsRange{2, 10};
inline constexpr Range rowsRange{4, 15};

enum class Marking {
    Positions, ///< Each peg gets its own mark.
    Counts,    ///< Only how many pegs earn each mark.
};

enum class Board { Colours, Digits };

struct Rules {
    int pegs = 4;
    int symbols = 6;
    bool repeats = false;
    Marking marking = Marking::Positions;
    int rows = 6;
    Board board = Board::Colours;

    bool operator==(const Rules&) const = default;
};

struct NamedRules {
    std::string_view name;
    Rules rules;
};

/// The first rule set of each board is that board's default.
inline constexpr std::array<NamedRules, 6> ruleSets{{
    {"memo", {4, 6, false, Marking::Positions, 6, Board::Colours}},
    {"memo-repeats", {4, 6, true, Marking::Positions, 6, Board::Colours}},
    {"memo-counts", {4, 6, false, Marking::Counts, 6, Board::Colours}},
    {"mastermind", {4, 6, true, Marking::Counts, 10, Board::Colours}},
    {"super", {5, 8, true, Marking::Counts, 12, Board::Colours}},
    {"digits", {4, 10, false, Marking::Counts, 10, Board::Digits}},
}};

std::optional<Rules> rulesNamed(std::string_view name) noexcept;

constexpr Rules defaultRules(Board board) {
    return std::ranges::find(ruleSets, board, [](const NamedRules& set) { return set.rules.board; })->rules;
}

enum class RulesFault { Pegs, Symbols, Rows, TooFewSymbols };

/// Why no game can be played under `rules`, if none can.
std::optional<RulesFault> faultOf(const Rules& rules);

} // namespace guesswork::memo
