#pragma once

#include "core/play/activities/activity.h"

#include <set>

namespace guesswork {

/// The games of the day. Each is dealt once, and waits until it is finished.
class Today final : public Activity {
public:
    std::map<DailyGame, Board> boards;
    std::set<DailyGame> late; ///< Those of the boards that were opened from the calendar, after their day.
    DailyGame inView;

    [[nodiscard]] Screen screen() const override { return Screen::Today; }
    [[nodiscard]] BoardId boardId() const override { return inView.second; }
    [[nodiscard]] const Board& board() const override { return boards.at(inView); }

    /// A game of the future cannot be played, nor one that another window has finished.
    [[nodiscard]] bool canOpen(const DailyGame& wanted, const Progress& progress, Day today) const;
    /// Call it only if canOpen().
    void open(const DailyGame& wanted, Context& context);
    /// If the day in view has passed before its game was begun, today's game takes its place.
    void followDate(Context& context);
    [[nodiscard]] bool isUnderWay(const DailyGame& daily) const;

protected:
    [[nodiscard]] Policy ownPolicy() const override;
    void carryOut(const Command& command, Context& context) override;
    void describe(Frame& frame, const Progress& progress, Day today) const override;

private:
    void deal(const DailyGame& wanted, Context& context);
    /// One earlier day leads through its own games, and any other to today's.
    [[nodiscard]] std::optional<DailyGame> nextGame(const Progress& progress, Day today) const;
};

} // namespace guesswork
