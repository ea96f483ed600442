#pragma once

#include "core/play/board_view.h"
#include "core/play/challenge.h"
#include "core/play/result.h"
#include "core/random.h"

#include <functional>

namespace guesswork {

/// Whether a phrase is spelt rightly in a language. It is true where that cannot be told.
using SpellCheck = std::function<bool(const std::string& language, const std::string& phrase)>;

/// What a game may use besides its own state.
struct GameContext {
    const Preferences& preferences;
    Random& random;
    solver::WordPools& pools;
    SpellCheck isSpeltRightly = {};
};

/// What each game supplies: its rules, moves and view. Board adds undo, help and statistics to any of them.
class Game {
public:
    virtual ~Game() = default;

    Mode mode = Mode::Solo;
    Attempt attempt;
    Streak streak;
    solver::Strength strength = solver::Strength::Hard; ///< Of the computer, if it guesses.
    std::optional<int> reviewed; ///< The row or letter that the review is showing. It is not saved.

    [[nodiscard]] const Roles& roles() const { return rolesOf(mode); }
    [[nodiscard]] bool isOver() const { return outcome() != Outcome::Playing; }
    [[nodiscard]] bool awaitsGuess() const { return hasSecret() && !isOver(); }
    /// Whether leaving now would lose something: a guess, or a secret that a person has set for others.
    [[nodiscard]] virtual bool isInProgress() const {
        return !isOver() && (guessCount() > 0 || (hasSecret() && roles().personChallengesPeople()));
    }

    [[nodiscard]] bool canReenter() const {
        return roles().setter == Setter::Person && awaitsGuess() && guessCount() == 0;
    }
    [[nodiscard]] solver::Opponent opponent() const {
        return {strength, strength == solver::Strength::Hard ? 0 : attempt.id};
    }

    [[nodiscard]] virtual AnyRules rulesInForce() const = 0;
    /// They differ from those in force only while a word list overrules them.
    [[nodiscard]] virtual AnyRules chosenRules() const { return rulesInForce(); }
    /// Whether the program holds a secret. It has none while one is entered, or is only in a person's head.
    [[nodiscard]] virtual bool hasSecret() const = 0;
    [[nodiscard]] virtual Outcome outcome() const = 0;
    [[nodiscard]] virtual int guessCount() const = 0;
    /// What the last guess earns for a team.
    [[nodiscard]] virtual int pointsForLastGuess() const = 0;
    /// Whether a hint, the working or a warning is on show.
    [[nodiscard]] virtual bool showsHelp(const Preferences& preferences) const = 0;
    /// Whether the guesser has asked for the clue.
    [[nodiscard]] virtual bool usesClue() const { return false; }
    /// The rows or misses that have been used up.
    [[nodiscard]] virtual int triesSpent() const { return guessCount(); }

    /// What a finished round has earned. It may take a search, so views get theirs from the solver's answer.
    [[nodiscard]] virtual int stars() const = 0;
    [[nodiscard]] virtual bool hasHints() const { return true; }
    [[nodiscard]] virtual bool hasWorking() const { return true; }
    [[nodiscard]] virtual bool canTakeBack() const { return false; }
    [[nodiscard]] virtual bool canTryAgain() const { return false; }
    /// Keeps only the first `moves` of a finished round, and takes another secret that fits them if there is
    /// one.
    virtual void tryAgain(int /*moves*/, const GameContext& /*context*/) {}

    [[nodiscard]] virtual bool accepts(const command::Setup& setup) const = 0;
    /// Removes the round, before a set-up changes the mode.
    virtual void clearRound() = 0;
    /// Applies the game's own part of a set-up, and starts the next round.
    virtual void deal(const command::Setup& setup, const GameContext& context) = 0;
    virtual void play(const command::Move& move, const GameContext& context) = 0;
    /// Removes messages and hints, as they should not come back with a game after an undo or a restart.
    virtual void resume() = 0;

    /// `answer` is the solver's answer to query(), or null while there is none.
    [[nodiscard]] virtual BoardView view(Frame frame, const Preferences& preferences,
                                         const SolverAnswer* answer) const = 0;
    [[nodiscard]] virtual std::optional<SolverQuery> query(const Preferences& preferences,
                                                           solver::WordPools& pools) const = 0;
    /// Asks for the best hint. Call it only while a guess is awaited.
    [[nodiscard]] virtual SolverQuery hintQuery(solver::WordPools& pools) const = 0;

    /// The secret, unless it is not fixed or not known to the program.
    [[nodiscard]] virtual std::optional<Challenge> challenge() const = 0;
    /// `context` must hold a copy of the generator, because the next secret is drawn from it.
    [[nodiscard]] virtual TeacherView teacherView(const GameContext& context) const = 0;

protected:
    Game() = default;
    Game(const Game&) = default;
    Game& operator=(const Game&) = default;
};

} // namespace guesswork
