#include "core/solver/reasoning.h"

#include "core/solver/clash.h"

namespace guesswork::solver {

Reasoning reason(const Query& query, const std::stop_token& stop) {
    const auto& [rules, rows, wantsDeduction, wantsAdvice, played, wantsGroups] = query;
    Reasoning reasoning;
    reasoning.working = workOut(rules, rows);
    if (reasoning.working.codesLeft.back() == 0) {
        reasoning.clash = smallestClash(rules, rows);
        return reasoning;
    }
    if (wantsDeduction) {
        reasoning.deduction = deduce(rules, rows);
    }
    if (wantsAdvice) {
        reasoning.best = advise(rules, rows, stop);
    }
    if (wantsGroups && reasoning.best) {
        reasoning.groups = groupsOf(rules, rows, reasoning.best->guess);
    }
    if (played) {
        std::vector<memo::Row> after = rows;
        after.push_back(*played);
        reasoning.played = appraise(rules, rows, played->guess, stop);
        reasoning.leftAfterPlayed = workOut(rules, after).codesLeft.back();
    }
    return reasoning;
}

} // namespace guesswork::solver
