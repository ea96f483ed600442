#pragma once

#include "core/memo/view.h"

#include <optional>
#include <span>
#include <vector>

namespace guesswork::solver {

/// Something that is true of every code that fits the rows it names.
struct Deduction {
    /// Nobody follows an argument that rests on more rows than this.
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
    std::vector<memo::Symbol> symbols; ///< In order. Just one for Copies, InPlace and NotInPlace.
    int count = 0;                     ///< For Copies; and for Exactly, where it is neither none nor all.
    int place = 0;                     ///< From 0; for InPlace and NotInPlace.
    std::vector<int> rows = {};        ///< From 0, in order. Without any one of them it does not follow.
    /// The reason, where it is this simple: the rows share no symbol, their marks add up to this number,
    /// and `symbols` are all that they leave out. Only for Absent, Present and Exactly, and never 0.
    /// "Rows 1 and 2 account for three digits, so exactly one of 0 and 9 is in the secret."
    std::optional<int> accountedFor = {};

    bool operator==(const Deduction&) const = default;
};

/// The deduction most worth telling: strong, new with the last row, resting on few rows, and not one that
/// was due after an earlier row. None if the rows clash or nothing of these kinds follows from them.
/// Throws std::invalid_argument if there are more rows than any game has.
std::optional<Deduction> deduce(const memo::Rules& rules, std::span<const memo::Row> rows);

} // namespace guesswork::solver
