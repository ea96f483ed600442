#pragma once

#include "core/play/activities/activity.h"

namespace guesswork {

/// The games of the day. Each is dealt once, and waits until it is finished.
class Today final : public Activity {
public:
    using Key = std::pair<Day, BoardId>;

    std::map<Key, Board> boards;
    Key inView;

    [[nodiscard]] Screen screen() const override { return Screen::Today; }
    [[nodiscard]] BoardId boardId() const override { return inView.second; }
    [[nodiscard]] const Board& board() const override { return boards.at(inView); }

    /// A game that another window has finished cannot be played again.
    [[nodiscard]] bool canOpen(BoardId id, const Progress& progress, Day today) const;
    /// Call it only if canOpen().
    void open(BoardId id, Context& context);

protected:
    [[nodiscard]] Policy ownPolicy() const override;
    void carryOut(const Command& command, Context& context) override;
    void describe(Frame& frame, const Progress& progress, Day today) const override;
};

} // namespace guesswork
