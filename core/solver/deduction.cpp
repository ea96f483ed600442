#include "core/solver/deduction.h"

#include "core/solver/deduction_findings.h"

#include <algorithm>

namespace guesswork::solver {
namespace {

using enum Deduction::Kind;

// Score adjustments, on the same scale as strengthOf().
constexpr int costOfARow = 3;
constexpr int costOfOldNews = 7;
constexpr int costOfBeingSuperseded = 9;
constexpr int costOfRestating = 5;
constexpr int worthOfAReason = 3;

/// The symbols and places that at least one finding has determined.
struct Settled {
    explicit Settled(std::span<const Finding> findings) {
        for (const auto& [deduction, knownAfter] : findings) {
            for (const memo::Symbol symbol : deduction.symbols) {
                absent[symbol] |= deduction.kind == Absent;
                present[symbol] |= deduction.kind == Present;
            }
            places[deduction.place] |= deduction.kind == InPlace;
        }
    }

    std::array<bool, memo::symbolsRange.most> absent{};
    std::array<bool, memo::symbolsRange.most> present{};
    std::array<bool, memo::pegsRange.most> places{};
};

/// How useful the fact is to a player, regardless of how it was derived.
int strengthOf(const Deduction& deduction) {
    const int symbols = static_cast<int>(deduction.symbols.size());
    switch (deduction.kind) {
    case InPlace: return 12;
    case Copies: return 11;
    case Absent:
    case Present: return 9 + std::min(symbols, 4);
    case Exactly: return 11 - symbols;
    case NotInPlace: return 5;
    case AtLeastOne: return 4;
    }
    return 0;
}

/// Whether the deduction merely repeats what one row's marks show directly.
bool restatesMarks(const Deduction& deduction, const memo::Rules& rules, std::span<const memo::Row> rows) {
    if (deduction.rows.size() > 1) {
        return false;
    }
    const memo::Code& guess = rows[deduction.rows.front()].guess;
    if (rules.marking == memo::Marking::Counts) {
        const bool counts = deduction.kind == Exactly || deduction.kind == AtLeastOne;
        return counts && guess.count(deduction.symbols.front()) > 0;
    }
    if (deduction.kind == InPlace || deduction.kind == NotInPlace) {
        return guess[deduction.place] == deduction.symbols.front();
    }
    return std::ranges::all_of(deduction.symbols, [&](auto symbol) { return guess.count(symbol) == 1; });
}

/// Whether stronger findings about each of its symbols make the deduction useless.
bool isSuperseded(const Deduction& deduction, const Settled& settled) {
    return std::ranges::all_of(deduction.symbols, [&](auto symbol) {
        switch (deduction.kind) {
        case Exactly:
        case AtLeastOne: return settled.absent[symbol] || settled.present[symbol];
        case NotInPlace: return settled.absent[symbol] || settled.places[deduction.place];
        default: return false;
        }
    });
}

int worthOf(const Finding& finding, const memo::Rules& rules, std::span<const memo::Row> rows) {
    const Deduction& deduction = finding.deduction;
    return strengthOf(deduction) + (deduction.accountedFor ? worthOfAReason : 0) -
           costOfARow * static_cast<int>(deduction.rows.size()) -
           (finding.knownAfter < std::ssize(rows) ? costOfOldNews : 0) -
           (restatesMarks(deduction, rules, rows) ? costOfRestating : 0);
}

bool repeats(const Deduction& deduction, const Deduction& told) {
    if (deduction.kind != told.kind || deduction.count != told.count || deduction.place != told.place) {
        return false;
    }
    const bool eachSymbolAlone = deduction.kind == Absent || deduction.kind == Present;
    return eachSymbolAlone ? std::ranges::includes(told.symbols, deduction.symbols)
                           : told.symbols == deduction.symbols;
}

/// The best finding that uses only `rows`. One already in `told` is chosen only as a last resort.
const Deduction* choose(std::span<const Finding> findings, const memo::Rules& rules,
                        std::span<const memo::Row> rows, std::span<const Deduction> told) {
    const auto later = std::ranges::partition_point(
        findings, [&](const Finding& finding) { return finding.deduction.rows.back() < std::ssize(rows); });
    findings = {findings.begin(), later};
    const Settled settled(findings);

    const Deduction* best = nullptr;
    std::pair<bool, int> bestRank;
    for (const Finding& finding : findings) {
        const bool untold = std::ranges::none_of(
            told, [&](const Deduction& earlier) { return repeats(finding.deduction, earlier); });
        const int superseded = isSuperseded(finding.deduction, settled) ? costOfBeingSuperseded : 0;
        const std::pair rank(untold, worthOf(finding, rules, rows) - superseded);
        if (best == nullptr || rank > bestRank) {
            best = &finding.deduction;
            bestRank = rank;
        }
    }
    return best;
}

} // namespace

std::optional<Deduction> deduce(const memo::Rules& rules, std::span<const memo::Row> rows) {
    const std::vector<Finding> findings = allFindings(rules, rows);
    // Replay the game to find what was picked after earlier rows, so that the caller needs no state.
    std::vector<Deduction> told;
    for (std::size_t played = 1; played <= rows.size(); ++played) {
        if (const Deduction* best = choose(findings, rules, rows.first(played), told)) {
            told.push_back(*best);
        }
    }
    return told.empty() ? std::nullopt : std::optional(told.back());
}

} // namespace guesswork::solver
