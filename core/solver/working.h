#pragma once

#include "core/memo/view.h"

#include <array>
#include <span>
#include <vector>

namespace guesswork::solver {

/// What is still possible after some rows.
struct Working {
    static constexpr int mostSurvivors = 12;

    std::vector<int> codesLeft; ///< Before any row, then after each.
    /// [place][symbol]: how many remaining codes have that symbol in that place.
    std::array<std::array<int, memo::symbolsRange.most>, memo::pegsRange.most> holding{};
    std::vector<memo::Code> survivors; ///< In symbol order; empty while there are more than mostSurvivors.

    bool operator==(const Working&) const = default;
};

/// Throws std::invalid_argument if there are more rows than a game allows.
Working workOut(const memo::Rules& rules, std::span<const memo::Row> rows);

/// The codes that would give a guess the same marks.
struct Group {
    memo::Marks marks;
    int codes = 0;

    bool operator==(const Group&) const = default;
};

/// How `guess` splits the codes that fit `rows`, largest group first.
std::vector<Group> groupsOf(const memo::Rules& rules, std::span<const memo::Row> rows,
                            const memo::Code& guess);

} // namespace guesswork::solver
