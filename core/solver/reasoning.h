#pragma once

#include "core/solver/advice.h"
#include "core/solver/deduction.h"
#include "core/solver/groups.h"
#include "core/solver/working.h"

namespace guesswork::solver {

/// A position in a game of Memo, and how much is wanted to be known of it.
struct Query {
    memo::Rules rules;
    std::vector<memo::Row> rows;
    bool wantsDeduction = false;
    bool wantsAdvice = false;
    std::optional<memo::Row> played = {}; ///< For a review: the row that came next.
    bool wantsGroups = false;             ///< Of the advised guess.

    bool operator==(const Query&) const = default;
};

struct Reasoning {
    Working working;
    std::vector<int> clash; ///< Not empty if no code fits; then there is nothing more.
    std::optional<Deduction> deduction;
    std::optional<Advice> best;
    std::optional<Advice> played;
    int leftAfterPlayed = 0;
    std::vector<Group> groups;
};

/// Answers a query in one go. The result is partial if stopped.
Reasoning reason(const Query& query, const std::stop_token& stop = {});

} // namespace guesswork::solver
