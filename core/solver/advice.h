#pragma once

#include "core/memo/view.h"

#include <optional>
#include <span>
#include <stop_token>

// Both functions are thread-safe. They limit a search by the work done and not by the clock, so the same
// rows get the same answer on every machine. The rules must have no fault.
namespace guesswork::solver {

struct Advice {
    memo::Code guess;
    bool isBest; ///< Proven to need the fewest guesses on average; otherwise it is only good.
    bool mayBeSecret;
    int remaining; ///< The codes that fit the rows.
    int parts;     ///< The different marks that the guess can get.
    int largestPart;
    double expectedGuesses; ///< To finish, this one included. An estimate unless isBest.

    bool operator==(const Advice&) const = default;
};

/// What to guess next. None if no code fits the rows, or if stopped.
std::optional<Advice> advise(const memo::Rules& rules, std::span<const memo::Row> rows,
                             std::stop_token stop = {});

/// The same figures for any valid guess, with best play after it. Here isBest says only that
/// expectedGuesses is exact. None if the guess is invalid, if no code fits the rows, or if stopped.
std::optional<Advice> appraise(const memo::Rules& rules, std::span<const memo::Row> rows,
                               const memo::Code& guess, std::stop_token stop = {});

} // namespace guesswork::solver
