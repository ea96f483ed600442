#pragma once

#include "core/play/result.h"

#include <map>
#include <span>
#include <string_view>
#include <vector>

namespace guesswork {

struct Tally {
    int played = 0;
    int won = 0;
    int streak = 0; ///< Games won since the last that was lost.
    int bestStreak = 0;
    std::map<int, int> winsByGuesses = {};

    bool operator==(const Tally&) const = default;
};

/// The games under one rule set. Those of one tally neither lengthen nor break the other's streak.
struct Record {
    AnyRules rules;
    Tally unaided = {};
    Tally hinted = {};

    bool operator==(const Record&) const = default;
};

struct Statistics {
    std::vector<Record> records; ///< Hangman first, then colours, then digits.
    int skippedLines = 0;        ///< Since the last reset.

    /// An empty one for rules that have not been played.
    [[nodiscard]] Record recordOf(const AnyRules& rules) const;
};

Statistics addUp(std::span<const LogEntry> log);

} // namespace guesswork
