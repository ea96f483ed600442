#include "core/solver/reasoning.h"

#include "core/proof/prover.h"
#include "core/solver/clash.h"

namespace guesswork::solver {

Reasoning reason(const Query& query, const std::stop_token& stop) {
    const auto& [rules, rows, notes, wantsAdvice, wantsGroups, wantsProof] = query;
    Reasoning reasoning;
    reasoning.working = workOut(rules, rows);
    if (reasoning.working.codesLeft.back() == 0) {
        reasoning.clash = smallestClash(rules, rows);
        return reasoning;
    }
    if (notes) {
        reasoning.hint = proof::nextHint(rules, rows, *notes, stop);
    }
    if (wantsAdvice) {
        reasoning.best = advise(rules, rows, stop);
    }
    if (wantsGroups && reasoning.best) {
        reasoning.groups = groupsOf(rules, rows, reasoning.best->guess);
    }
    if (wantsProof) {
        reasoning.proof = proof::proveSolution(rules, rows, stop);
    }
    return reasoning;
}

} // namespace guesswork::solver
