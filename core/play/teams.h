#pragma once

#include "core/hangman/view.h"
#include "core/memo/view.h"
#include "core/range.h"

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

/// What one guess earned, and for whom.
struct Credit {
    int team;
    int points;

    bool operator==(const Credit&) const = default;
};

/// Teams that take turns, a guess each, at the same secret.
struct Teams {
    std::vector<Team> teams;
    int turn = 0;
    int turnSeconds = 0; ///< 0 for no timer.

    /// Gives a guess's points to the team in turn, and passes the turn on.
    Credit score(int points);
    void pass();
    /// Undoes score(): that team loses the points and guesses again.
    void retract(const Credit& credit);

    /// From 1. Teams with the same points share a rank.
    [[nodiscard]] int rankOf(int team) const;
    /// The teams, best first.
    [[nodiscard]] std::vector<int> standings() const;

    bool operator==(const Teams&) const = default;
};

/// A point for each tile that the last letter uncovered, and finishingPoints for the last of them.
int pointsFor(const hangman::View& before, const hangman::View& after);

/// A point if the last row could have been the secret, given the rows before it, and finishingPoints if it
/// was. Points for marks would reward copying the best row so far; this rewards reasoning.
int pointsFor(const memo::View& after);

} // namespace guesswork
