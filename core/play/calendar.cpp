#include "core/play/calendar.h"

#include <algorithm>

namespace guesswork {

bool Calendar::add(const FinishedDaily& finished) {
    return results_.try_emplace({finished.day, finished.board}, finished).second;
}

void Calendar::addAll(const Calendar& other) {
    results_.insert(other.results_.begin(), other.results_.end());
}

std::optional<FinishedDaily> Calendar::resultOf(Day day, BoardId board) const {
    const auto found = results_.find({day, board});
    return found == results_.end() ? std::nullopt : std::optional(found->second);
}

std::optional<BoardId> Calendar::nextGame(Day day) const {
    for (const BoardId board : gameBoards) {
        if (!resultOf(day, board)) {
            return board;
        }
    }
    return std::nullopt;
}

int Calendar::gamesFinished(Day day) const {
    return static_cast<int>(
        std::ranges::count_if(gameBoards, [&](BoardId board) { return results_.contains({day, board}); }));
}

bool Calendar::isInStreak(Day day) const {
    return std::ranges::any_of(gameBoards, [&](BoardId board) {
        const auto result = resultOf(day, board);
        return result && !result->isLate;
    });
}

int Calendar::daysInARow(Day today) const {
    using std::chrono::days;
    Day last = isInStreak(today) ? today : today - days(1);
    while (isInStreak(last + days(1))) { // The clock has gone back since these were played.
        ++last;
    }
    int count = 0;
    while (isInStreak(last - days(count))) {
        ++count;
    }
    return count;
}

int Calendar::mostDaysInARow() const {
    int most = 0;
    int count = 0;
    Day last;
    for (const auto& [game, result] : results_) {
        if (!result.isLate && (count == 0 || result.day != last)) {
            count = result.day == last + std::chrono::days(1) ? count + 1 : 1;
            last = result.day;
            most = std::max(most, count);
        }
    }
    return most;
}

} // namespace guesswork
