#pragma once

#include "core/play/activities/activity.h"
#include "core/play/opening.h"

namespace guesswork {

/// One puzzle of the course with the questions that open it, or an endless one.
class PuzzlePlay final : public Activity {
public:
    static constexpr std::size_t mostSetAside = 10;

    std::optional<Board> current;       ///< None until a puzzle has been opened.
    std::vector<Board> setAside;        ///< Those that were begun and left for another, the latest first.
    std::optional<OpeningView> opening; ///< Questions that are in view, or were left before their end.

    [[nodiscard]] Screen screen() const override { return Screen::Puzzle; }
    [[nodiscard]] BoardId boardId() const override { return BoardId::Puzzles; }
    [[nodiscard]] const Board& board() const override { return current.value(); }

    /// One that was begun goes on with its notes, and one with something new in it starts with its questions.
    /// Both of these give the screen to show next.
    [[nodiscard]] Screen open(const command::OpenPuzzle& wanted, Context& context);
    [[nodiscard]] Screen answerOpening(const command::OpeningCommand& command, Context& context);
    [[nodiscard]] bool hasPuzzleInProgress() const;

protected:
    [[nodiscard]] Policy ownPolicy() const override { return {.givesStars = true}; }
    void carryOut(const Command& command, Context& context) override;

private:
    /// False if it was the current one already.
    bool makeCurrent(const PuzzleChoice& choice, Context& context);
    /// False if that puzzle has no questions.
    bool startOpening(int number);
    /// Adds the puzzle that has just been solved to the progress.
    void record(Context& context) const;
    [[nodiscard]] const PuzzleGame& puzzle() const { return std::get<PuzzleGame>(board().now); }
};

} // namespace guesswork
