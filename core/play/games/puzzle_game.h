#pragma once

#include "core/play/games/game.h"
#include "core/play/games/notebook.h"

namespace guesswork {

/// One puzzle. A wrong answer costs a star, and unless the answers are limited it never costs the puzzle.
class PuzzleGame final : public Game {
public:
    PuzzleGame(const PuzzleChoice& which, const memo::Rules& under, solver::Puzzle given)
        : choice(which), rules(under), puzzle(std::move(given)), draft(under.pegs) {}
    /// `endlessLevel` is that which suits the player.
    static PuzzleGame chosen(const PuzzleChoice& which, int endlessLevel, Random& random);

    PuzzleChoice choice;
    std::optional<int> level; ///< Of an endless puzzle, unless it is from a save that had no such levels.
    memo::Rules rules;
    solver::Puzzle puzzle;
    memo::Draft draft;
    Notebook notebook;
    int wrongAnswers = 0;
    std::optional<int> mostAnswers;
    bool isSolved = false;
    bool isLost = false;

    /// False, and nothing changes, if the puzzle is over or the rules refuse the code.
    bool answer(const memo::Code& code);
    /// How the level changes after it is solved: up if that was clean, and down after a struggle.
    [[nodiscard]] int changeOfLevel() const;

    /// Notes, a hint and a half-typed answer count too.
    [[nodiscard]] bool isInProgress() const override;
    [[nodiscard]] AnyRules rulesInForce() const override { return rules; }
    [[nodiscard]] bool hasSecret() const override { return true; }
    [[nodiscard]] Outcome outcome() const override;
    [[nodiscard]] int guessCount() const override { return wrongAnswers + (isSolved ? 1 : 0); }
    [[nodiscard]] int pointsForLastGuess() const override;
    [[nodiscard]] bool showsHelp(const Preferences& preferences) const override;
    [[nodiscard]] int stars() const override;
    /// It is given, so its activity puts another in its place instead.
    [[nodiscard]] bool accepts(const command::Setup& /*setup*/) const override { return false; }
    void clearRound() override {}
    void deal(const command::Setup& /*setup*/, const GameContext& /*context*/) override {}
    void play(const command::Move& move, const GameContext& context) override;
    void resume() override;
    [[nodiscard]] BoardView view(Frame frame, const Preferences& preferences,
                                 const SolverAnswer* solved) const override;
    [[nodiscard]] std::optional<SolverQuery> query(const Preferences& preferences,
                                                   solver::WordPools& pools) const override;
    [[nodiscard]] SolverQuery hintQuery(solver::WordPools& pools) const override;
    [[nodiscard]] std::optional<Challenge> challenge() const override { return std::nullopt; }
    [[nodiscard]] TeacherView teacherView(const GameContext& /*context*/) const override { return {}; }

private:
    void check();

    // These are not saved.
    InputError inputError_ = InputError::None;
    std::optional<int> contradictedRow_;
};

} // namespace guesswork
