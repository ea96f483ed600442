#pragma once

#include "core/play/activities/activity.h"

namespace guesswork {

/// One puzzle of the course, or an endless one.
class PuzzlePlay final : public Activity {
public:
    static constexpr std::size_t mostSetAside = 10;

    std::optional<Board> current; ///< None until a puzzle has been opened.
    std::vector<Board> setAside;  ///< Those that were begun and left for another, the latest first.

    [[nodiscard]] Screen screen() const override { return Screen::Puzzle; }
    [[nodiscard]] BoardId boardId() const override { return BoardId::Puzzles; }
    [[nodiscard]] const Board& board() const override { return current.value(); }

    /// One that was begun goes on with its notes.
    void open(const PuzzleChoice& choice, Context& context);
    /// Whether the player has put work into the current one, and has yet to solve it.
    [[nodiscard]] bool isBegun() const;

protected:
    [[nodiscard]] Policy ownPolicy() const override { return {.givesStars = true}; }
    void carryOut(const Command& command, Context& context) override;

private:
    /// Adds the puzzle that has just been solved to the progress.
    void record(Context& context) const;
    [[nodiscard]] const PuzzleGame& puzzle() const { return std::get<PuzzleGame>(board().now); }
};

} // namespace guesswork
