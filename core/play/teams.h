#pragma once

#include "core/hangman/view.h"
#include "core/memo/view.h"
#include "core/play/board_id.h"

#include <string>
#include <vector>

namespace guesswork {

inline constexpr Range teamsRange{2, 6};
inline constexpr Range turnSecondsRange{0, 600};
inline constexpr int finishingPoints = 3;

struct Team {
    std::string name; ///< Empty for the usual name, in whatever language is shown.
    int points = 0;

    bool operator==(const Team&) const = default;
};

/// Teams that take turns, a guess each, at the same secret.
struct Teams {
    std::vector<Team> teams;
    int turn = 0;
    int turnSeconds = 0; ///< 0 for no timer.

    /// From 1. Teams with the same points share a rank.
    [[nodiscard]] int rankOf(int team) const;
    /// The teams, best first.
    [[nodiscard]] std::vector<int> standings() const;

    bool operator==(const Teams&) const = default;
};

/// What one guess earned, and for whom.
struct Credit {
    std::uint64_t round; ///< Attempt::id. A credit stays with its round through undo and changes of list.
    int team;
    int points;

    bool operator==(const Credit&) const = default;
};

/// A game between teams, which runs across the boards of a lesson.
struct TeamGame {
    static constexpr std::size_t mostCredits = 200;

    Teams teams;
    std::vector<Credit> credits; ///< Of the latest guesses, so that they can be taken back.
    bool isOn = true;
    std::vector<int> pointsBeforeReset = {}; ///< Of each team, for as long as the reset can be undone.

    // The timer is not saved.
    int secondsLeft = 0;
    int turnsMissed = 0; ///< In a row.
    bool timerIsPaused = false;

    /// Points stay with a name. Teams without one keep theirs by position.
    void setTeams(const std::vector<std::string>& names, int turnSeconds);
    void resetScores();
    /// Adds the points from before the reset to those that have been won since.
    void restoreScores();
    /// The last guess of the round, with all that its team has earned in that round.
    [[nodiscard]] std::optional<Credit> lastCreditOf(std::uint64_t round) const;
    /// A team never goes below 0.
    void addPoints(int team, int points);
    void giveTurn(int team);
    /// Gives a guess's points to the team in turn, and passes the turn on.
    void score(std::uint64_t round, int points);
    /// Undoes the round's last score(): that team loses the points and guesses again.
    void retract(std::uint64_t round);

    void restartTimer();
    void toggleTimer();
    void passSecond();
};

struct TeamsView {
    Teams teams;
    BoardId board;
    bool awaitsGuess = false;
    int secondsLeft = 0;
    bool timerIsPaused = false;
    bool canGuessWord = false;
    bool canRestorePoints = false;

    [[nodiscard]] bool hasTimer() const { return teams.turnSeconds > 0; }
    [[nodiscard]] bool timerRuns() const { return hasTimer() && awaitsGuess && !timerIsPaused; }
    bool operator==(const TeamsView&) const = default;
};

/// A point for each tile that the last letter uncovered, and finishingPoints for the last of them.
int pointsFor(const hangman::View& before, const hangman::View& after);

/// A point if the last row could have been the secret, given the rows before it, and finishingPoints if it
/// was. Points for marks would reward copying the best row so far; this rewards reasoning.
int pointsFor(const memo::View& after);

} // namespace guesswork
