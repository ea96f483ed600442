#pragma once

#include "core/play/activities/activity.h"

namespace guesswork {

/// Two players in turn, or one against the computer.
class MatchPlay final : public Activity {
public:
    Match match;
    std::map<BoardId, Board> boards; ///< One for each game that has had a round. Only the round's is in use.
    HandOver handOver = HandOver::None;
    int hints = 0;       ///< The moves of this round for which the guesser asked for a hint.
    int hintedMove = -1; ///< The last of those, by the number of guesses before it.

    [[nodiscard]] Screen screen() const override { return Screen::Match; }
    [[nodiscard]] BoardId boardId() const override { return match.board(); }
    [[nodiscard]] const Board& board() const override { return boards.at(match.board()); }

    /// `plan` must be valid.
    void start(const MatchPlan& plan, int firstSetter, Context& context);
    /// For a match that comes back: whoever is at the screen now may not be the setter.
    void resume();
    /// Until then the rules and the words can still be chosen.
    [[nodiscard]] bool hasStarted() const;

protected:
    [[nodiscard]] Policy ownPolicy() const override;
    void carryOut(const Command& command, Context& context) override;
    void describe(Frame& frame, const Progress& progress, Day today) const override;

private:
    void manage(const command::MatchCommand& command, Context& context);
    void setUp(const command::Setup& setup, Context& context);
    void play(command::Move move, Context& context);
    void dealRound(Context& context);
    void finish(Context& context);
    /// Adds the match to the head to head as soon as nothing can change its result.
    void recordIfSettled(Context& context) const;
    /// Otherwise it must be played on or resigned, so that ending it is no way to win or to escape.
    [[nodiscard]] bool canBeReplaced() const {
        return match.isDecided() || match.canBeFinished() ||
               !(match.plan.length ? hasStarted() : match.hasScore());
    }
    [[nodiscard]] bool canAgreeNoWord() const;
    /// If it ended in that way now.
    [[nodiscard]] RoundResult resultOfRound(RoundResult::End end) const;
    [[nodiscard]] RoundResult::End endOfRound() const;
    void send(const Command& command, Context& context) {
        boards.at(boardId()).apply(command, contextFor(boardId(), context));
    }
};

} // namespace guesswork
