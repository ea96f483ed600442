#pragma once

#include "core/play/activities/play_state.h"
#include "core/play/homework.h"

namespace guesswork::homework {

/// One pupil at their homework. It has a board of its own, which takes only the moves of a first try, so
/// nothing that reads the play state can show its answers.
class Assignment {
public:
    /// It goes on at the first item that `work` has not finished. `work` must fit the homework.
    Assignment(Homework homework, Work work, const Preferences& preferences, Environment& environment);

    /// New game leads to the next item once this one is over. Other set-ups do nothing.
    std::optional<Cue> apply(const Command& command, Environment& environment);

    [[nodiscard]] const Homework& homework() const { return homework_; }
    [[nodiscard]] const Work& work() const { return work_; }
    [[nodiscard]] int item() const { return item_; }
    [[nodiscard]] bool isFinished() const { return item_ + 1 == homework_.size() && board_.game().isOver(); }

    [[nodiscard]] std::optional<SolverQuery> query(solver::WordPools& pools) const;
    [[nodiscard]] BoardView view(const SolverAnswer* answer) const;

private:
    [[nodiscard]] bool allows(const command::Move& move) const;
    void dealItem(Environment& environment);
    void noteGuess();

    Homework homework_;
    Work work_;
    int item_ = 0;
    Board board_{PuzzleGame()};
};

} // namespace guesswork::homework
