#pragma once

#include "core/solver/advice.h"
#include "core/solver/deduction.h"
#include "core/solver/working.h"

namespace guesswork::solver {

/// A Memo position, and which results to compute for it.
struct Query {
    memo::Rules rules;
    std::vector<memo::Row> rows;
    bool wantsDeduction = false;
    bool wantsAdvice = false;
    std::optional<memo::Row> played = {}; ///< For a review: the row that came next.
    bool wantsGroups = false;             ///< Also compute the groups of the advised guess.

    bool operator==(const Query&) const = default;
};

struct Reasoning {
    Working working;
    std::vector<int> clash; ///< Non-empty if no code fits; the fields below are then unset.
    std::optional<Deduction> deduction;
    std::optional<Advice> best;
    std::optional<Advice> played;
    int leftAfterPlayed = 0;
    std::vector<Group> groups;

    bool operator==(const Reasoning&) const = default;
};

/// Computes everything the query asks for. The result is partial if cancelled.
Reasoning reason(const Query& query, const std::stop_token& stop = {});

} // namespace guesswork::solver
