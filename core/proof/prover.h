#pragma once

#include "core/proof/counting.h"
#include "core/solver/puzzle/code_table.h"

#include <stop_token>

namespace guesswork::proof {

/// Finds the steps by which a person can reason from the rows. docs/programming/proofs.md describes the
/// method.
class Prover {
public:
    /// Some code must fit all the `rows`, and they must outlive the prover.
    Prover(const memo::Rules& rules, std::span<const memo::Row> rows, std::stop_token stop = {});

    /// The easiest step that adds to `notes`, which must hold only what earlier steps have shown.
    /// None if nothing more follows, or if the search is cancelled.
    std::optional<Step> next(const Notes& notes);

private:
    using CodeSet = solver::puzzle::CodeSet;
    using Chain = std::vector<Step>;

    /// `hardest` is the last technique to try. Inside a supposition, the step may be an impossible one.
    std::optional<Step> next(const Notes& notes, Technique hardest, const std::vector<int>* onlyRows);
    std::optional<Step> tryItOut(const Notes& notes, const CodeSet& allowed, const std::vector<Fact>& untrue);
    std::optional<Step> whatIf(const Notes& notes, const std::vector<Fact>& untrue);
    /// The steps from `supposed` to something impossible, without any that are not needed. Empty if there is
    /// no way.
    Chain refute(Notes notes, const Fact& supposed, Technique hardest,
                 const std::vector<int>* onlyRows = nullptr);

    const solver::puzzle::CodeTable& table();
    solver::puzzle::Statement statementOf(const Fact& fact);
    CodeSet codesAllowedBy(const Notes& notes);
    bool isTrueOfAny(const Fact& fact, const CodeSet& codes);
    [[nodiscard]] Step noCodeFits(const Notes& notes, const std::vector<int>& rows) const;

    memo::Rules rules_;
    std::span<const memo::Row> rows_;
    std::stop_token stop_;
    Counting counting_;
    std::vector<Fact> facts_; ///< Each statement and its denial, the most useful to refute first.
    std::optional<solver::puzzle::CodeTable>
        table_; ///< Made when first needed, as it is slow for large rules.
};

/// Every step, in order, until nothing more follows.
std::vector<Step> prove(const memo::Rules& rules, std::span<const memo::Row> rows,
                        const std::stop_token& stop = {});

/// Only the steps that are needed to tick every place. Exactly one code must fit the rows.
std::vector<Step> proveSolution(const memo::Rules& rules, std::span<const memo::Row> rows,
                                const std::stop_token& stop = {});

/// The first step that shows something which the player's notes lack.
std::optional<Step> nextHint(const memo::Rules& rules, std::span<const memo::Row> rows, const Notes& frame,
                             const std::stop_token& stop = {});

/// The first step with a fact that `guess` goes against. It keeps only that fact.
std::optional<Step> stepAgainst(const memo::Rules& rules, std::span<const memo::Row> rows,
                                const memo::Code& guess, const std::stop_token& stop = {});

} // namespace guesswork::proof
