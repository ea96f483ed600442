#include "core/proof/prover.h"

#include "core/proof/search.h"
#include "core/solver/puzzle/code_table.h"
#include "core/solver/working.h"

#include <algorithm>

namespace guesswork::proof {
namespace {

/// Whether the facts are all that can be said of one code.
bool isOneCode(const FactSet& sure, const memo::Rules& rules) {
    return sure.size() == std::ssize(allStatements(rules));
}

std::optional<Step> easiestStep(Search& search, const Notes& notes, const FactSet& sure) {
    if (const std::vector<Step> steps = search.counting().stepsFrom(notes); !steps.empty()) {
        return steps.front();
    }
    const auto move = search.easiestSupposition(notes, sure.denied());
    return move ? std::optional(search.stepsOf(notes, {&*move, 1}).at(0)) : std::nullopt;
}

/// A player who follows the hints gets the proof from the given notes, step by step. One who has gone their
/// own way gets what is left of it, unless there is now a shorter proof that is no harder.
std::vector<Step> restOfProof(Search& search, const Notes& given, const Notes& notes, const FactSet& sure) {
    const Moves whole = search.solve(given, sure.denied());
    std::vector<Step> steps = search.stepsOf(given, whole);
    Notes followed = given;
    for (auto step = steps.begin(); step != steps.end(); followed.add(step++->facts)) {
        if (followed == notes) {
            return {step, steps.end()};
        }
    }
    std::vector<Step> left = search.stepsOf(notes, search.remainder(notes, whole));
    std::vector<Step> fresh = search.stepsOf(notes, search.solve(notes, sure.denied()));
    const bool isBetter = sizeOf(fresh) < sizeOf(left) && chapterFor(fresh) <= chapterFor(steps);
    return left.empty() || isBetter ? std::move(fresh) : std::move(left);
}

} // namespace

FactSet sureFacts(const memo::Rules& rules, std::span<const memo::Row> rows) {
    if (const std::vector<memo::Code> few = solver::workOut(rules, rows).survivors; !few.empty()) {
        FactSet sure = FactSet::about(few.front(), rules);
        for (const memo::Code& code : few) {
            sure = sure & FactSet::about(code, rules);
        }
        return sure;
    }
    const solver::puzzle::CodeTable table(rules);
    const solver::puzzle::CodeSet fitting = table.fitting(table.all(), rows);
    FactSet sure;
    for (const Fact& fact : allStatements(rules)) {
        const auto statement = fact.place ? table.standsAt(fact.symbol, *fact.place)
                                          : table.occursAtLeast(fact.symbol, fact.copies);
        if (std::ranges::all_of(fitting, [&](const auto& block) { return statement.among(block) == 0; })) {
            sure.insert(fact.denied());
        } else if (std::ranges::all_of(
                       fitting, [&](const auto& block) { return statement.among(block) == block.members; })) {
            sure.insert(fact);
        }
    }
    return sure;
}

Notes soundPart(const Notes& notes, const FactSet& sure, const memo::Rules& rules) {
    Notes sound(rules);
    sound.add(notes.known() & sure);
    return sound;
}

std::vector<Step> prove(const memo::Rules& rules, std::span<const memo::Row> rows,
                        const std::stop_token& stop) {
    const FactSet sure = sureFacts(rules, rows);
    if (isOneCode(sure, rules)) {
        return proveSolution(rules, rows, stop);
    }
    Search search(rules, rows, stop);
    Notes notes(rules);
    std::vector<Step> steps;
    while (auto step = easiestStep(search, notes, sure)) {
        notes.add(step->facts);
        steps.push_back(std::move(*step));
    }
    return steps;
}

std::vector<Step> proveSolution(const memo::Rules& rules, std::span<const memo::Row> rows,
                                const std::stop_token& stop) {
    return proveFrom(rules, rows, {}, stop);
}

std::vector<Step> proveFrom(const memo::Rules& rules, std::span<const memo::Row> rows,
                            std::span<const Fact> given, const std::stop_token& stop) {
    Search search(rules, rows, stop);
    const Notes notes(rules, given);
    return search.stepsOf(notes, search.solve(notes, sureFacts(rules, rows).denied()));
}

std::optional<Step> nextHint(const memo::Rules& rules, std::span<const memo::Row> rows, const Notes& notes,
                             std::span<const Fact> given, const std::stop_token& stop) {
    const FactSet sure = sureFacts(rules, rows);
    const Notes sound = soundPart(notes, sure, rules);
    Search search(rules, rows, stop);
    if (!isOneCode(sure, rules) || sound.isSolved()) {
        return easiestStep(search, sound, sure);
    }
    const std::vector<Step> steps = restOfProof(search, Notes(rules, given), sound, sure);
    return steps.empty() ? std::nullopt : std::optional(steps.front());
}

} // namespace guesswork::proof
