#pragma once

#include "core/proof/step.h"
#include "core/solver/advice.h"
#include "core/solver/strength.h"
#include "core/solver/working.h"

namespace guesswork::proof {

/// A Memo position, and which results to compute for it.
struct Query {
    memo::Rules rules;
    std::vector<memo::Row> rows;
    std::optional<Notes> notes = {}; ///< If given, the hint is a step that adds to them.
    bool wantsAdvice = false;
    bool wantsGroups = false;       ///< Also compute the groups of the advised guess.
    bool wantsProof = false;        ///< Only for a puzzle.
    solver::Opponent opponent = {}; ///< Whose advice it is.
    std::vector<Fact> written = {}; ///< The player's own notes, to be checked.
    std::vector<Fact> given = {};   ///< What the notes of a puzzle began with.

    bool operator==(const Query&) const = default;
};

/// The notes that do not follow from the rows.
struct Doubts {
    std::vector<Fact> wrong;  ///< They are true of no code that fits.
    std::vector<Fact> unsure; ///< They are true of only some.

    bool operator==(const Doubts&) const = default;
};

struct Reasoning {
    solver::Working working;
    std::vector<int> clash; ///< Non-empty if no code fits; the fields below are then unset.
    std::optional<Step> hint;
    Notes sound = Notes(); ///< The notes that the hint rests on.
    Doubts doubts;
    std::optional<solver::Advice> best;
    std::vector<solver::Group> groups;
    std::vector<Step> proof;

    bool operator==(const Reasoning&) const = default;
};

/// Computes everything the query asks for. The result is partial if cancelled.
Reasoning reason(const Query& query, const std::stop_token& stop = {});

} // namespace guesswork::proof
