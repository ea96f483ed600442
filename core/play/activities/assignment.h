#pragma once

#include "core/play/activities/activity.h"
#include "core/play/homework.h"

namespace guesswork {

/// One pupil at their homework. Its board takes only the moves of a first try.
class Assignment final : public Activity {
public:
    /// It goes on at the first item that `work` has not finished. The rules must allow the moves of `work`.
    Assignment(std::shared_ptr<const homework::Homework> set, homework::Work work);

    [[nodiscard]] Screen screen() const override { return Screen::Homework; }
    [[nodiscard]] BoardId boardId() const override { return homework_->board(); }
    [[nodiscard]] const Board& board() const override { return board_; }

    [[nodiscard]] const std::shared_ptr<const homework::Homework>& homework() const { return homework_; }
    [[nodiscard]] const homework::Work& work() const { return work_; }
    [[nodiscard]] int item() const { return item_; }
    [[nodiscard]] bool isFinished() const { return item_ + 1 == homework_->size() && game().isOver(); }
    [[nodiscard]] bool isOf(const homework::Homework& set, const std::string& pupil) const;

    /// Goes on from these moves, which another window has added to.
    void takeWork(homework::Work work);
    /// The pupil's notes on the item in view, and the board's options.
    [[nodiscard]] std::vector<proof::Fact> notes() const;
    void restore(int item, const std::vector<proof::Fact>& notes, const Preferences& preferences);

protected:
    [[nodiscard]] Policy ownPolicy() const override {
        return {.hints = homework_->allowsHints, .givesStars = true};
    }
    void carryOut(const Command& command, Context& context) override;
    void describe(Frame& frame, const Progress& progress, Day today) const override;

private:
    void dealItem();
    void skipFinishedItems();

    std::shared_ptr<const homework::Homework> homework_;
    homework::Work work_;
    int item_ = 0;
    Board board_{MemoGame({})};
};

} // namespace guesswork
