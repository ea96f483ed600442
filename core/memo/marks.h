#pragma once

#include "core/memo/code.h"

#include <cstdint>
#include <optional>
#include <string>

namespace guesswork::memo {

enum class Mark : std::uint8_t {
    None,
    White, ///< The symbol stands elsewhere in the secret.
    Black, ///< The right symbol in this place.
};

/// Under Marking::Counts the marks are sorted, black first, so their order says nothing of the pegs.
using Marks = PerPeg<Mark>;

/// For each peg of a guess, the place of the secret peg that earned it a mark.
using Pairing = PerPeg<std::optional<std::uint8_t>>;

/// Exact matches pair first. Each secret peg that is left then pairs at most once, from left to right.
Pairing pairPegs(const Code& secret, const Code& guess);

Mark markAt(const Pairing& pairing, int place);
Marks score(const Code& secret, const Code& guess, Marking marking);

Marks countedMarks(int black, int white, int pegs);

/// Reads "1,2" where marks are counted, and "B WW" or "b-ww" under either marking.
std::optional<Marks> parseMarks(std::string_view written, const Rules& rules);
/// "B WW" for positions, "1,2" for counts.
std::string toText(const Marks& marks, Marking marking);

} // namespace guesswork::memo
