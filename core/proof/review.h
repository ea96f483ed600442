#pragma once

#include "core/proof/step.h"
#include "core/solver/advice.h"

namespace guesswork::proof {

/// The rows of a finished Memo game. The secret is not needed, as each row is judged by what was known before
/// it.
struct ReviewQuery {
    memo::Rules rules;
    std::vector<memo::Row> rows;

    bool operator==(const ReviewQuery&) const = default;
};

/// A move in one word. It goes by what was known before the move, and by how its answer compares with the
/// other answers that it could have had. So a poor move that works is Lucky, and a sound one that fails is
/// Unlucky.
enum class Verdict { Solved, Best, Good, Lucky, Unlucky, Risky, Wasted };
enum class Skill { Best, Good, Weak };
enum class Luck { Lucky, Usual, Unlucky };

struct RowReview {
    Verdict verdict = Verdict::Good;
    Skill skill = Skill::Good;
    Luck luck = Luck::Usual;
    bool wins = false;
    int left = 0; ///< Codes that still fit after the row.
    solver::Advice played;
    solver::Advice best;
    std::optional<Step> overlooked = {}; ///< Why a weak guess could not be the secret.

    bool operator==(const RowReview&) const = default;
};

struct Review {
    std::vector<RowReview> rows;

    /// The best first guess. Its expectedGuesses is what a whole game takes on average.
    [[nodiscard]] const solver::Advice& opening() const { return rows.front().best; }
    bool operator==(const Review&) const = default;
};

/// The result is partial if cancelled.
Review reason(const ReviewQuery& query, const std::stop_token& stop = {});

} // namespace guesswork::proof
