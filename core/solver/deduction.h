#pragma once

#include "core/memo/view.h"

#include <optional>
#include <span>
#include <vector>

namespace guesswork::solver {

/// A fact that holds for every code that fits `rows`.
struct Deduction {
    /// An argument that needs more rows than this is too hard to follow.
    static constexpr int mostRows = 4;

    enum class Kind {
        Absent,     ///< "Row 2 shows that 5 and 6 are not in the secret." One symbol or more.
        Present,    ///< "Rows 1 and 3 show that 0 and 7 are in the secret." One symbol or more.
        Exactly,    ///< "Rows 1 and 2 show that exactly `count` of 0, 4 and 9 are in the secret."
        AtLeastOne, ///< "Row 1 shows that at least one of red and blue is in the secret."
        Copies,     ///< "Row 1 shows that red is in the secret exactly `count` times." Only with repeats.
        InPlace,    ///< "Rows 2 and 3 show that 7 stands in `place`."
        NotInPlace, ///< "Row 1 shows that 4 is not in `place`."
    };

    Kind kind = Kind::Absent;
    std::vector<memo::Symbol> symbols; ///< Sorted. Exactly one for Copies, InPlace and NotInPlace.
    int count = 0;                     ///< For Copies, and for Exactly (where it is never 0 or all).
    int place = 0;                     ///< From 0; for InPlace and NotInPlace.
    std::vector<int> rows = {};        ///< Ascending indices. Minimal: the proof needs every one.
    /// Set if there is a simple explanation: the rows share no symbol, their marks add up to this number, and
    /// `symbols` are exactly those they do not use. Only for Absent, Present and Exactly; never 0.
    /// "Rows 1 and 2 account for three digits, so exactly one of 0 and 9 is in the secret."
    std::optional<int> accountedFor = {};

    bool operator==(const Deduction&) const = default;
};

/// Picks the most useful deduction: strong, new with the last row, based on few rows, and not already picked
/// after an earlier row. Returns nullopt if the rows contradict each other or prove nothing of these kinds.
/// Throws std::invalid_argument if there are more rows than a game allows.
std::optional<Deduction> deduce(const memo::Rules& rules, std::span<const memo::Row> rows);

} // namespace guesswork::solver
