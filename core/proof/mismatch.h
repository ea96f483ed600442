#pragma once

#include "core/memo/view.h"

#include <optional>
#include <span>

namespace guesswork::proof {

/// Why a guess cannot be the secret, as one earlier row shows by itself.
struct Mismatch {
    enum class Kind {
        Repeated,    ///< It is that row again.
        Out,         ///< `symbol` is not in the secret.
        Belongs,     ///< `symbol` belongs in `place`.
        NotThere,    ///< `symbol` does not belong in `place`.
        Missing,     ///< The guess lacks `symbol`.
        Copies,      ///< The secret has another number of `symbol`: more than the guess if `shown` > `kept`.
        Shared,      ///< The secret has `shown` of the row's pegs, and the guess has `kept`.
        SharedPlaces ///< Likewise, of the pegs that stay in their places.
    };

    int row = 0;
    Kind kind = Kind::Repeated;
    memo::Symbol symbol = 0;
    int place = 0;
    int shown = 0;
    int kept = 0;
    memo::PerPeg<bool> inRow = {}; ///< The pegs to look at.
    memo::PerPeg<bool> inGuess = {};

    bool operator==(const Mismatch&) const = default;
};

/// None if `guess` fits every row.
std::optional<Mismatch> mismatchOf(const memo::Rules& rules, std::span<const memo::Row> rows,
                                   const memo::Code& guess);

} // namespace guesswork::proof
