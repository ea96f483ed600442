#pragma once

#include "core/solver/advice.h"
#include "core/solver/working.h"

namespace guesswork::solver {

struct WeighingQuery {
    memo::Rules rules;
    std::vector<memo::Row> rows;
    std::optional<memo::Code> guess = {}; ///< None for the best one.

    bool operator==(const WeighingQuery&) const = default;
};

/// How good a guess is, and how it splits the codes that are left.
struct Weighing {
    std::optional<Advice> advice; ///< None if it was cancelled, or no code fits.
    std::vector<Group> groups = {};
};

inline Weighing weigh(const WeighingQuery& query, const std::stop_token& stop) {
    Weighing weighing{query.guess ? appraise(query.rules, query.rows, *query.guess, stop)
                                  : advise(query.rules, query.rows, stop)};
    if (weighing.advice) {
        weighing.groups = groupsOf(query.rules, query.rows, weighing.advice->guess);
    }
    return weighing;
}

} // namespace guesswork::solver
