#include "core/proof/prover.h"

#include <algorithm>

namespace guesswork::proof {
namespace {

/// Whether each step's premises have been shown before it.
bool follows(Notes notes, std::span<const Step> steps, std::span<const Fact> goal = {}) {
    for (const Step& step : steps) {
        if (step.supposed) {
            Notes supposing = notes;
            supposing.add(*step.supposed);
            if (!follows(supposing, step.steps)) {
                return false;
            }
        }
        if (!notes.knows(step.premises)) {
            return false;
        }
        notes.add(step.facts);
    }
    return notes.knows(goal);
}

std::vector<Step> withoutDetours(const Notes& start, std::vector<Step> steps,
                                 std::span<const Fact> goal = {}) {
    for (auto index = std::ssize(steps) - 1; index >= 0; --index) {
        if (!steps[index].isImpossible) {
            // A step without facts is as good as gone, and trying that copies nothing.
            std::vector<Fact> facts = std::exchange(steps[index].facts, {});
            if (follows(start, steps, goal)) {
                steps.erase(steps.begin() + index);
            } else {
                steps[index].facts = std::move(facts);
            }
        }
    }
    return steps;
}

Step supposition(Argument argument, const std::vector<int>& rows, const Fact& supposed,
                 std::vector<Step> chain) {
    return {.argument = argument,
            .rows = rows,
            .facts = {supposed.denied()},
            .supposed = supposed,
            .steps = std::move(chain)};
}

/// No row, each row, and then each pair.
std::vector<std::vector<int>> choicesOfRows(int rows) {
    std::vector<std::vector<int>> choices{{}};
    for (int row = 0; row < rows; ++row) {
        choices.push_back({row});
        for (int earlier = 0; earlier < row; ++earlier) {
            choices.push_back({earlier, row});
        }
    }
    std::ranges::stable_sort(choices, {}, &std::vector<int>::size);
    return choices;
}

template <typename Wanted>
std::optional<Step> firstStep(Prover prover, Notes notes, Wanted isWanted) {
    std::optional<Step> step;
    while ((step = prover.next(notes)) && !isWanted(*step)) {
        notes.add(step->facts);
    }
    return step;
}

} // namespace

Prover::Prover(const memo::Rules& rules, std::span<const memo::Row> rows, std::stop_token stop)
    : rules_(rules), rows_(rows), stop_(std::move(stop)), counting_(rules, rows) {
    for (const Fact& statement : allStatements(rules)) {
        facts_.insert(facts_.end(), {statement, statement.denied()});
    }
    std::ranges::stable_sort(facts_, {}, [](const Fact& fact) { return kindOf(fact.denied()); });
}

const solver::puzzle::CodeTable& Prover::table() {
    return table_ ? *table_ : table_.emplace(rules_);
}

solver::puzzle::Statement Prover::statementOf(const Fact& fact) {
    const auto statement = fact.place ? table().standsAt(fact.symbol, *fact.place)
                                      : table().occursAtLeast(fact.symbol, fact.copies);
    return fact.holds ? statement : statement.negated();
}

Prover::CodeSet Prover::codesAllowedBy(const Notes& notes) {
    CodeSet codes = table().all();
    for (const Fact& fact : facts_) {
        if (notes.knows(fact)) {
            const auto statement = statementOf(fact);
            for (solver::puzzle::Block& block : codes) {
                block.members = statement.among(block);
            }
            std::erase_if(codes, [](const solver::puzzle::Block& block) { return block.members == 0; });
        }
    }
    return codes;
}

bool Prover::isTrueOfAny(const Fact& fact, const CodeSet& codes) {
    return std::ranges::any_of(
        codes, [statement = statementOf(fact)](const auto& block) { return statement.among(block) != 0; });
}

Step Prover::noCodeFits(const Notes& notes, const std::vector<int>& rows) const {
    Step step{.argument = Argument::Trial, .rows = rows, .isImpossible = true};
    std::ranges::copy_if(facts_, std::back_inserter(step.premises),
                         [&notes](const Fact& fact) { return notes.knows(fact); });
    return step;
}

std::optional<Step> Prover::next(const Notes& notes) {
    return next(notes, Technique::WhatIf, nullptr);
}

std::optional<Step> Prover::next(const Notes& notes, Technique hardest, const std::vector<int>* onlyRows) {
    if (stop_.stop_requested()) {
        return std::nullopt;
    }
    std::optional<Step> step = counting_.next(notes, onlyRows);
    if (step || hardest < Technique::TryItOut || notes.solution()) {
        return step;
    }
    // Only a supposition that is untrue can lead to something impossible, so the others are not tried.
    const CodeSet allowed = codesAllowedBy(notes);
    const CodeSet fitting = table().fitting(allowed, rows_);
    std::vector<Fact> untrue = facts_;
    std::erase_if(untrue,
                  [&](const Fact& fact) { return !notes.isOpen(fact) || isTrueOfAny(fact, fitting); });
    if (untrue.empty()) {
        return std::nullopt;
    }
    step = tryItOut(notes, allowed, untrue);
    return step || hardest < Technique::WhatIf ? step : whatIf(notes, untrue);
}

std::optional<Step> Prover::tryItOut(const Notes& notes, const CodeSet& allowed,
                                     const std::vector<Fact>& untrue) {
    constexpr int mostTrials = 24; // Enough to find one with a short reason.
    constexpr std::size_t noReason = 100;
    std::optional<Step> best;
    std::size_t shortest = 0;
    int trials = 0;
    for (const std::vector<int>& rows : choicesOfRows(static_cast<int>(rows_.size()))) {
        CodeSet codes = allowed;
        for (const int row : rows) {
            codes = table().fitting(codes, rows_[row]);
        }
        if (codes.empty()) {
            return noCodeFits(notes, rows);
        }
        for (const Fact& fact : untrue) {
            if (trials == mostTrials || isTrueOfAny(fact, codes)) {
                continue;
            }
            ++trials;
            const Chain chain = refute(notes, fact, Technique::CompareTwoRows, &rows);
            // To learn whether a symbol is in the secret at all is worth a reason that is a step or two
            // longer.
            if (const std::size_t length = (chain.empty() ? noReason : chain.size()) + (fact.place ? 2 : 0);
                !best || length < shortest) {
                shortest = length;
                Notes supposing = notes;
                supposing.add(fact);
                best = supposition(Argument::Trial, rows, fact,
                                   chain.empty() ? Chain{noCodeFits(supposing, rows)} : chain);
            }
        }
    }
    return best;
}

std::optional<Step> Prover::whatIf(const Notes& notes, const std::vector<Fact>& untrue) {
    // A supposition inside a supposition always succeeds in the end, but it is the last resort.
    for (const Technique hardest : {Technique::CompareTwoRows, Technique::TryItOut, Technique::WhatIf}) {
        std::optional<Step> best;
        for (const Fact& fact : untrue) {
            Chain chain = refute(notes, fact, hardest);
            if (!chain.empty() && (!best || chain.size() < best->steps.size())) {
                best = supposition(Argument::WhatIf, {}, fact, std::move(chain));
            }
            if (best && hardest >= Technique::TryItOut) { // These are too slow to compare them all.
                break;
            }
        }
        if (best) {
            return best;
        }
    }
    return std::nullopt;
}

Prover::Chain Prover::refute(Notes notes, const Fact& supposed, Technique hardest,
                             const std::vector<int>* onlyRows) {
    notes.add(supposed);
    const Notes start = notes;
    Chain chain;
    while (auto step = next(notes, hardest, onlyRows)) {
        notes.add(step->facts);
        chain.push_back(std::move(*step));
        if (chain.back().isImpossible) {
            return withoutDetours(start, std::move(chain));
        }
    }
    return {};
}

std::vector<Step> prove(const memo::Rules& rules, std::span<const memo::Row> rows,
                        const std::stop_token& stop) {
    std::vector<Step> steps;
    firstStep(Prover(rules, rows, stop), Notes(rules), [&steps](const Step& step) {
        steps.push_back(step);
        return false;
    });
    return steps;
}

std::vector<Step> proveSolution(const memo::Rules& rules, std::span<const memo::Row> rows,
                                const std::stop_token& stop) {
    std::vector<Step> steps = prove(rules, rows, stop);
    std::vector<Fact> ticks;
    for (const Step& step : steps) {
        std::ranges::copy_if(step.facts, std::back_inserter(ticks),
                             [](const Fact& fact) { return kindOf(fact) == FactKind::At; });
    }
    return withoutDetours(Notes(rules), std::move(steps), ticks);
}

std::optional<Step> nextHint(const memo::Rules& rules, std::span<const memo::Row> rows, const Notes& frame,
                             const std::stop_token& stop) {
    return firstStep(Prover(rules, rows, stop), Notes(rules),
                     [&frame](const Step& step) { return !frame.knows(step.facts); });
}

std::optional<Step> stepAgainst(const memo::Rules& rules, std::span<const memo::Row> rows,
                                const memo::Code& guess, const std::stop_token& stop) {
    return firstStep(Prover(rules, rows, stop), Notes(rules), [&guess](Step& step) {
        const auto broken =
            std::ranges::find_if(step.facts, [&guess](const Fact& fact) { return !fact.isTrueOf(guess); });
        if (broken == step.facts.end()) {
            return false;
        }
        step.facts = {*broken};
        return true;
    });
}

} // namespace guesswork::proof
