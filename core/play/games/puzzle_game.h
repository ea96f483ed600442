#pragma once

#include "core/play/games/game.h"
#include "core/play/games/notebook.h"

namespace guesswork {

/// The Puzzles tab: its overview, or one puzzle. A wrong answer costs a star, but never the puzzle.
class PuzzleGame final : public Game {
public:
    struct Open {
        Open(const PuzzleChoice& chosen, const memo::Rules& under, solver::Puzzle given)
            : choice(chosen), rules(under), puzzle(std::move(given)), draft(under.pegs) {}

        PuzzleChoice choice;
        memo::Rules rules;
        solver::Puzzle puzzle;
        memo::Draft draft;
        Notebook notebook;
        int wrongAnswers = 0;
        bool isSolved = false;
        bool isGivenUp = false;
    };

    std::optional<Open> open; ///< It stays while the overview shows, so that the player can come back to it.
    bool showsOverview = true;

    [[nodiscard]] std::vector<Mode> modes() const override { return {Mode::Solo}; }
    [[nodiscard]] AnyRules rulesInForce() const override;
    [[nodiscard]] bool hasSecret() const override { return open && !showsOverview; }
    [[nodiscard]] Outcome outcome() const override;
    [[nodiscard]] int guessCount() const override {
        return open ? open->wrongAnswers + (open->isSolved ? 1 : 0) : 0;
    }
    [[nodiscard]] int pointsForLastGuess() const override;
    [[nodiscard]] bool showsHelp(const Preferences& preferences) const override;
    [[nodiscard]] int stars() const override;
    [[nodiscard]] bool accepts(const command::Setup& setup) const override;
    void clearRound() override { resume(); }
    void deal(const command::Setup& setup, const GameContext& context) override;
    void play(const command::Move& move, const GameContext& context) override;
    void resume() override;
    [[nodiscard]] BoardView view(Frame frame, const Preferences& preferences,
                                 const SolverAnswer* answer) const override;
    [[nodiscard]] std::optional<SolverQuery> query(const Preferences& preferences,
                                                   solver::WordPools& pools) const override;
    [[nodiscard]] SolverQuery hintQuery(solver::WordPools& pools) const override;
    [[nodiscard]] std::optional<Challenge> challenge() const override { return std::nullopt; }
    [[nodiscard]] TeacherView teacherView(const GameContext& context) const override;

private:
    void start(const PuzzleChoice& choice, Random& random);
    void check();

    // These are not saved.
    InputError inputError_ = InputError::None;
    std::optional<int> contradictedRow_;
};

} // namespace guesswork
