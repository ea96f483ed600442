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

Doubts doubtsAbout(std::span<const Fact> written, const Notes& shown, const FactSet& sure) {
    Doubts doubts;
    for (const Fact& fact : written) {
        if (shown.knows(fact) && !sure.has(fact)) { // One that a later note hides does no harm.
            (sure.has(fact.denied()) ? doubts.wrong : doubts.unsure).push_back(fact);
        }
    }
    return doubts;
}

} // namespace

Reasoning reason(const Query& query, const std::stop_token& stop) {
    const auto& [rules, rows, notes, wantsAdvice, wantsGroups, wantsProof, opponent, written, given] = query;
    Reasoning reasoning;
    reasoning.working = solver::workOut(rules, rows);
    if (reasoning.working.codesLeft.back() == 0) {
        reasoning.clash = solver::smallestClash(rules, rows);
        return reasoning;
    }
    if (notes) {
        const FactSet sure = sureFacts(rules, rows);
        reasoning.doubts = doubtsAbout(written, *notes, sure);
        reasoning.sound = soundPart(*notes, sure, rules);
        reasoning.hint = nextHint(rules, rows, *notes, given, stop);
    }
    if (wantsAdvice) {
        reasoning.best = opponent.strength == solver::Strength::Hard ? solver::advise(rules, rows, stop)
                                                                     : casualAdvice(query);
    }
    if (wantsGroups && reasoning.best) {
        reasoning.groups = solver::groupsOf(rules, rows, reasoning.best->guess);
    }
    if (wantsProof) {
        reasoning.proof = proveFrom(rules, rows, given, stop);
    }
    return reasoning;
}

} // namespace guesswork::proof
