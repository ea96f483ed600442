#pragma once

#include "core/play/activities/environment.h"

namespace guesswork {

/// A way of playing. It owns its boards, and has one policy.
class Activity {
public:
    virtual ~Activity() = default;

    [[nodiscard]] virtual Screen screen() const = 0;
    /// The kind of the board in view.
    [[nodiscard]] virtual BoardId boardId() const = 0;
    [[nodiscard]] virtual const Board& board() const = 0;
    [[nodiscard]] const Game& game() const { return board().game(); }

    /// Its own policy, less what the game in view has no use for.
    [[nodiscard]] Policy policy() const;
    /// A command that the policy forbids changes nothing.
    void apply(const Command& command, Context& context);
    /// What the board wants to know from the solver.
    [[nodiscard]] std::optional<SolverQuery> query(solver::WordPools& pools) const;
    /// `answer` is the solver's answer to query(), or null while there is none.
    [[nodiscard]] BoardView view(const SolverAnswer* answer, const Progress& progress, Day today) const;

protected:
    Activity() = default;
    Activity(const Activity&) = default;
    Activity& operator=(const Activity&) = default;

    [[nodiscard]] virtual Policy ownPolicy() const = 0;
    virtual void carryOut(const Command& command, Context& context) = 0;
    /// Adds its own part to a view.
    virtual void describe(Frame& /*frame*/, const Progress& /*progress*/, Day /*today*/) const {}

    [[nodiscard]] BoardContext contextFor(BoardId id, Context& context) const;
};

} // namespace guesswork
