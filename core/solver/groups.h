#pragma once

#include "core/memo/view.h"

#include <span>
#include <vector>

namespace guesswork::solver {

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
