#pragma once

#include "core/memo/view.h"

#include <optional>
#include <span>
#include <stop_token>

// Both functions are thread-safe. Searches are limited by work done, not by time, so the same rows give the
// same answer on every machine. The rules must be valid.
namespace guesswork::solver {

struct Advice {
    memo::Code guess;
    bool isBest; ///< Proven to minimise the average number of guesses; otherwise a heuristic choice.
    bool mayBeSecret;
    int remaining; ///< Number of codes that fit the rows.
    int parts;     ///< Number of different marks the guess can get.
    int largestPart;
    double expectedGuesses; ///< Guesses needed to win, including this one. An estimate unless isBest.

    bool operator==(const Advice&) const = default;
};

/// Suggests the next guess. Returns nullopt if no code fits the rows or if cancelled.
std::optional<Advice> advise(const memo::Rules& rules, std::span<const memo::Row> rows,
                             std::stop_token stop = {});

/// Evaluates any valid guess, assuming optimal play after it. Here isBest only means that expectedGuesses is
/// exact. Returns nullopt if the guess is invalid, if no code fits the rows, or if cancelled.
std::optional<Advice> appraise(const memo::Rules& rules, std::span<const memo::Row> rows,
                               const memo::Code& guess, std::stop_token stop = {});

} // namespace guesswork::solver
