#include "core/proof/question.h"

#include "core/proof/counting.h"
#include "core/solver/clash.h"

#include <algorithm>

namespace guesswork::proof {
namespace {

/// What the answer says, if it is of the kind that was asked for.
std::optional<Fact> claimOf(const Pointing& pointing, const Step& step, std::span<const memo::Row> rows) {
    Fact claim = askedFact(step);
    if (asksForPlace(step)) {
        claim.place = pointing.place;
        const bool isOtherBox = !pointing.row && pointing.symbol.value_or(claim.symbol) != claim.symbol;
        return claim.place && !isOtherBox ? std::optional(claim) : std::nullopt;
    }
    if (!pointing.symbol) {
        return std::nullopt;
    }
    claim.symbol = *pointing.symbol;
    if (!claim.place) {
        return claim;
    }
    // A box stands for its own place, and so does a peg if the question is about a row. Any other peg is only
    // a symbol.
    if (pointing.place && (!pointing.row || (!step.rows.empty() && !step.supposed))) {
        claim.place = pointing.place;
    } else if (const auto shown = std::ranges::find(step.facts, claim.symbol, &Fact::symbol);
               shown != step.facts.end()) {
        claim.place = shown->place;
    } else if (!step.rows.empty()) {
        const memo::Code& guess = rows[step.rows.front()].guess;
        if (const auto* peg = std::ranges::find(guess, claim.symbol); peg != guess.end()) {
            claim.place = static_cast<int>(peg - guess.begin());
        }
    }
    return claim;
}

/// A code that agrees with the notes and gives the rows their marks.
std::optional<memo::Code> exampleFor(const Notes& notes, std::span<const memo::Row> rows,
                                     const memo::Rules& rules, const std::optional<memo::Code>& except = {},
                                     int place = 0) {
    if (place == rules.pegs) {
        const memo::Code code = *notes.solution();
        const bool fits = code != except && !solver::contradictedRow(rules, rows, code);
        const auto isTrue = [&code](const Fact& fact) { return fact.isTrueOf(code); };
        return fits && std::ranges::all_of(notes.known().list(), isTrue) ? std::optional(code) : std::nullopt;
    }
    for (int symbol = 0; symbol < rules.symbols; ++symbol) {
        if (!notes.knows(Fact::at(symbol, place).denied())) {
            Notes tried = notes;
            tried.add(Fact::at(symbol, place));
            if (const auto code = exampleFor(tried, rows, rules, except, place + 1)) {
                return code;
            }
        }
    }
    return std::nullopt;
}

} // namespace

const Fact& askedFact(const Step& step) {
    return step.argument == Argument::WhiteMark || step.argument == Argument::SpareCopy ? step.facts.back()
                                                                                        : step.facts.front();
}

bool asksForPlace(const Step& step) {
    using enum Argument;
    const Argument argument = step.argument;
    return askedFact(step).place &&
           (argument == WhiteMark || argument == SpareCopy || argument == LastPlace || argument == NoWhites);
}

Reply replyTo(const Pointing& pointing, const Step& step, const memo::Rules& rules,
              std::span<const memo::Row> rows, const Notes& notes) {
    using enum Reply::Kind;
    const auto claim = claimOf(pointing, step, rows);
    if (!claim) {
        return {Beside, pointing, askedFact(step), step};
    }
    const auto reply = [&](Reply::Kind kind, const Step& about) {
        return Reply{kind, pointing, *claim, about};
    };
    if (std::ranges::count(step.facts, *claim) > 0) {
        return reply(Right, step);
    }
    if (step.supposed) {
        return reply(NotSupposed, step);
    }
    if (!notes.isOpen(*claim)) {
        return reply(notes.knows(*claim) ? Known : Denied, step);
    }
    for (const Step& other : Counting(rules, rows).stepsFrom(notes)) {
        Notes after = notes;
        after.add(other.facts);
        if (std::ranges::count(other.facts, *claim) > 0) {
            return reply(Right, other);
        }
        if (other.technique() == Technique::ReadTheMarks && after.knows(claim->denied())) {
            return reply(Misread, other);
        }
    }
    std::vector<memo::Row> cited(step.rows.size());
    std::ranges::transform(step.rows, cited.begin(), [&rows](int row) { return rows[row]; });
    Notes otherwise = notes;
    otherwise.add(claim->denied());
    Reply result = reply(Unproved, step);
    result.example = exampleFor(otherwise, cited, rules);
    if (!result.example) {
        result.kind = Right;
        result.step.facts = {*claim};
    } else if (!solver::contradictedRow(rules, rows, *result.example)) { // It may be the only code that does.
        result.example = exampleFor(otherwise, cited, rules, result.example);
    }
    return result;
}

} // namespace guesswork::proof
