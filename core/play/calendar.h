#pragma once

#include "core/play/board_id.h"
#include "core/play/day.h"

#include <map>
#include <optional>
#include <utility>

namespace guesswork {

/// One of the three games of a day.
using DailyGame = std::pair<Day, BoardId>;

struct FinishedDaily {
    Day day;
    BoardId board = BoardId::Hangman;
    int stars = 0;                 ///< None for a game that was lost.
    std::optional<int> tries = {}; ///< Rows, or a word's misses. Version 1 did not keep them.
    bool isLate = false;           ///< It was begun after its day.

    bool operator==(const FinishedDaily&) const = default;
};

/// The games of the day that have been finished. A day belongs to a streak if one of them was not late.
class Calendar {
public:
    /// A game keeps its first result. False if it has one already.
    bool add(const FinishedDaily& finished);
    void addAll(const Calendar& other);

    [[nodiscard]] std::optional<FinishedDaily> resultOf(Day day, BoardId board) const;
    /// The first of that day's games that is not finished.
    [[nodiscard]] std::optional<BoardId> nextGame(Day day) const;
    [[nodiscard]] int gamesFinished(Day day) const;
    [[nodiscard]] bool isInStreak(Day day) const;
    /// The streak that is still alive. Today need not have been played yet.
    [[nodiscard]] int daysInARow(Day today) const;
    [[nodiscard]] int mostDaysInARow() const;

    bool operator==(const Calendar&) const = default;

private:
    std::map<DailyGame, FinishedDaily> results_;
};

} // namespace guesswork
