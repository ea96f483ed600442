#pragma once

#include "core/play/activities/activity.h"

namespace guesswork {

/// One puzzle of the course, or an endless one.
class PuzzlePlay final : public Activity {
public:
    std::optional<Board> current; ///< None until a puzzle has been opened.

    [[nodiscard]] Screen screen() const override { return Screen::Puzzle; }
    [[nodiscard]] BoardId boardId() const override { return BoardId::Puzzles; }
    [[nodiscard]] const Board& board() const override { return current.value(); }

    /// The one that is waiting keeps its notes.
    void open(const PuzzleChoice& choice, Context& context);

protected:
    [[nodiscard]] Policy ownPolicy() const override { return {.givesStars = true}; }
    void carryOut(const Command& command, Context& context) override;

private:
    /// Adds the puzzle that has just been solved to the progress.
    void record(Context& context) const;
    [[nodiscard]] const PuzzleGame& puzzle() const { return std::get<PuzzleGame>(board().now); }
};

} // namespace guesswork
