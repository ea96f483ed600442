#pragma once

#include "core/proof/mismatch.h"
#include "core/solver/advice.h"

#include <vector>

namespace guesswork::proof {

/// A finished Memo game. Each row is judged by what was known before it. The secret only tells what a better
/// guess would have left.
struct ReviewQuery {
    memo::Rules rules;
    std::vector<memo::Row> rows;
    memo::Code secret;

    bool operator==(const ReviewQuery&) const = default;
};

/// The skill of a move in one word. Luck has no part in it. The last two are faults: the guess goes against
/// an earlier row, and is a poor test too. A wasted one could tell nothing at all.
enum class Verdict { Solved, Best, Good, Slip, Wasted };
constexpr bool isFault(Verdict verdict) {
    return verdict == Verdict::Slip || verdict == Verdict::Wasted;
}

/// How many codes still fit after a guess. One that wins leaves none.
struct Leaving {
    memo::Code guess;
    double usually = 0; ///< On average, over the secrets that were possible.
    int thisTime = 0;

    bool operator==(const Leaving&) const = default;
};

struct RowReview {
    Verdict verdict = Verdict::Good;
    Leaving left = {};
    std::optional<Leaving> better = {};    ///< Unless it is solved or the best. It usually leaves fewer.
    std::optional<Mismatch> mismatch = {}; ///< Why it could not be the secret.
    /// The share of the possible secrets that would have left more codes, with ties counting half. None if
    /// the marks were certain.
    std::optional<double> luck = {};
    solver::Advice played = {};
    solver::Advice best = {};

    bool operator==(const RowReview&) const = default;
};

struct Review {
    /// Skill and luck are each out of this.
    static constexpr int fullFigure = 10;

    std::vector<RowReview> rows;

    /// The best first guess. Its expectedGuesses is what a whole game takes on average.
    [[nodiscard]] const solver::Advice& opening() const { return rows.front().best; }
    [[nodiscard]] std::optional<int> firstFault() const;
    /// The share of the rows that have no fault. It is full only if none has.
    [[nodiscard]] int skill() const;
    /// Half of the full figure is the usual luck.
    [[nodiscard]] int luck() const;
    /// The mismatch of a row that is a fault, or else null.
    [[nodiscard]] const Mismatch* faultIn(std::optional<int> row) const;
    /// Whether the fault in the `chosen` row rests on this peg of that row or an earlier one.
    [[nodiscard]] bool pointsAt(std::optional<int> chosen, int row, int place) const;
    bool operator==(const Review&) const = default;
};

/// The result is partial if cancelled.
Review reason(const ReviewQuery& query, const std::stop_token& stop = {});

/// Whether the review finds no fault. It judges as the review does, but leaves out its searches.
bool isFaultless(const memo::Rules& rules, std::span<const memo::Row> rows);

} // namespace guesswork::proof
