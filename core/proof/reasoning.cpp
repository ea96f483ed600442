#include "core/proof/reasoning.h"

#include "core/proof/prover.h"
#include "core/solver/clash.h"

#include <algorithm>

namespace guesswork::proof {
namespace {

/// Any code that fits the rows. At the easy strength it remembers only the last row, and what it has tried.
solver::Advice casualAdvice(const Query& query) {
    const std::span<const memo::Row> rows = query.rows;
    const auto remembered =
        query.opponent.strength == solver::Strength::Easy && !rows.empty() ? rows.last(1) : rows;
    std::vector<memo::Code> codes = memo::allCodes(query.rules);
    std::erase_if(codes, [&](const memo::Code& code) {
        return solver::contradictedRow(query.rules, remembered, code) ||
               std::ranges::count(rows, code, &memo::Row::guess) > 0;
    });
    const memo::Code guess =
        codes[Random(query.opponent.seed + rows.size()).below(static_cast<int>(codes.size()))];
    const std::vector<solver::Group> groups = solver::groupsOf(query.rules, rows, guess);
    return {guess,
            false,
            !solver::contradictedRow(query.rules, rows, guess),
            solver::workOut(query.rules, rows).codesLeft.back(),
            static_cast<int>(groups.size()),
            groups.front().codes,
            0};
}

} // namespace

Reasoning reason(const Query& query, const std::stop_token& stop) {
    const auto& [rules, rows, notes, wantsAdvice, wantsGroups, wantsProof, opponent] = query;
    Reasoning reasoning;
    reasoning.working = solver::workOut(rules, rows);
    if (reasoning.working.codesLeft.back() == 0) {
        reasoning.clash = solver::smallestClash(rules, rows);
        return reasoning;
    }
    if (notes) {
        reasoning.hint = nextHint(rules, rows, *notes, stop);
    }
    if (wantsAdvice) {
        reasoning.best = opponent.strength == solver::Strength::Hard ? solver::advise(rules, rows, stop)
                                                                     : casualAdvice(query);
    }
    if (wantsGroups && reasoning.best) {
        reasoning.groups = solver::groupsOf(rules, rows, reasoning.best->guess);
    }
    if (wantsProof) {
        reasoning.proof = proveSolution(rules, rows, stop);
    }
    return reasoning;
}

} // namespace guesswork::proof
