#pragma once

#include "core/play/activities/three_boards.h"

namespace guesswork {

/// Play with one class, which keeps its boards, its lists and its teams from one lesson to the next.
class Lesson final : public ThreeBoards {
public:
    std::string name;                ///< Empty for play without a named class.
    std::optional<TeamGame> teams;   ///< They stay when their game has ended.
    std::optional<bool> showsFlower; ///< In place of the gallows. None to follow the settings.

    [[nodiscard]] Screen screen() const override { return Screen::Lesson; }
    /// Prepares the boards. The timer waits, since nobody knows how long ago the turn began.
    void resume(Context& context);
    /// None unless teams are playing on the board in view.
    [[nodiscard]] std::optional<TeamsView> teamsView() const;

protected:
    [[nodiscard]] Policy ownPolicy() const override;
    void carryOut(const Command& command, Context& context) override;
    void describe(Frame& frame, const Progress& progress, Day today) const override;

private:
    void playInTurn(const Command& command, Context& context);
    void manageTeams(const command::TeamCommand& command, Context& context);
    void guessWord(const std::string& typed, Context& context);
};

} // namespace guesswork
