#pragma once

#include "core/proof/step.h"
#include "core/solver/advice.h"
#include "core/solver/verdict.h"

namespace guesswork::solver {

/// The rows of a finished Memo game. The secret is not needed, as each row is judged by what was known before
/// it.
struct ReviewQuery {
    memo::Rules rules;
    std::vector<memo::Row> rows;

    bool operator==(const ReviewQuery&) const = default;
};

enum class Skill { Best, Good, Weak };
enum class Luck { Lucky, Usual, Unlucky };

struct RowReview {
    Verdict verdict = Verdict::Good;
    Skill skill = Skill::Good;
    Luck luck = Luck::Usual;
    bool wins = false;
    int left = 0; ///< Codes that still fit after the row.
    Advice played;
    Advice best;
    std::optional<proof::Step> overlooked = {}; ///< Why a weak guess could not be the secret.

    bool operator==(const RowReview&) const = default;
};

struct Review {
    std::vector<RowReview> rows;

    /// The best first guess. Its expectedGuesses is what a whole game takes on average.
    [[nodiscard]] const Advice& opening() const { return rows.front().best; }
    bool operator==(const Review&) const = default;
};

/// The result is partial if cancelled.
Review reason(const ReviewQuery& query, const std::stop_token& stop = {});

} // namespace guesswork::solver
