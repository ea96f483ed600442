#pragma once

#include "core/outcome.h"

#include <array>
#include <string_view>

namespace guesswork {

enum class Mode { Solo, TwoPlayers, ComputerGuesses, ComputerWatched, Slippery, ForClass, Demonstration };

/// Who chooses the secret, and how.
enum class Setter {
    Computer,
    SlipperyComputer, ///< It changes its secret whenever it honestly can.
    Person,           ///< They enter the secret.
    PersonInHead,     ///< They only think of the secret, and answer each guess themselves.
};

enum class Guesser { Person, Computer };

/// What a mode means. The games and the pages ask about these roles, not about the mode.
struct Roles {
    Mode mode;
    std::string_view name; ///< In saved games, so it must never change.
    Setter setter;
    Guesser guesser;
    bool isTwoPlayers = false; ///< Two people keep score, and swap roles after each round.

    [[nodiscard]] constexpr bool computerGuesses() const { return guesser == Guesser::Computer; }
    [[nodiscard]] constexpr bool personSets() const {
        return setter == Setter::Person || setter == Setter::PersonInHead;
    }
    /// One person enters a secret that other people must not see.
    [[nodiscard]] constexpr bool personChallengesPeople() const { return personSets() && !computerGuesses(); }
    [[nodiscard]] constexpr bool teamsCanPlay() const { return !computerGuesses() && !isTwoPlayers; }
    [[nodiscard]] constexpr bool countsInStatistics() const {
        return setter == Setter::Computer && !computerGuesses();
    }
};

/// In the order of Mode.
inline constexpr std::array<Roles, 7> allModes{{
    {Mode::Solo, "solo", Setter::Computer, Guesser::Person},
    {Mode::TwoPlayers, "two-players", Setter::Person, Guesser::Person, true},
    {Mode::ComputerGuesses, "computer-guesses", Setter::PersonInHead, Guesser::Computer},
    {Mode::ComputerWatched, "computer-watched", Setter::Person, Guesser::Computer},
    {Mode::Slippery, "slippery", Setter::SlipperyComputer, Guesser::Person},
    {Mode::ForClass, "for-class", Setter::Person, Guesser::Person},
    {Mode::Demonstration, "demonstration", Setter::Computer, Guesser::Computer},
}};

constexpr const Roles& rolesOf(Mode mode) {
    return allModes.at(static_cast<int>(mode));
}

/// What covers the board while two players change places.
enum class HandOver {
    None,
    LookAway, ///< The guesser must look away before the secret is entered.
    TakeOver, ///< It has been entered, and the guesser has yet to come back.
};

/// The running score of two players at one screen, 0 and 1, who take turns to set the secret.
struct Score {
    std::array<int, 2> points{};
    int setter = 0;

    [[nodiscard]] int guesser() const { return 1 - setter; }
    /// The guesser wins by finding the secret, the setter by keeping it.
    [[nodiscard]] int winner(Outcome outcome) const { return outcome == Outcome::Won ? guesser() : setter; }

    /// The score with this game's point given, if the game has ended.
    [[nodiscard]] Score scored(Outcome outcome) const {
        Score score = *this;
        score.points.at(winner(outcome)) += outcome == Outcome::Playing ? 0 : 1;
        return score;
    }

    /// The score for the game after this one. The roles swap only if this one was played out.
    [[nodiscard]] Score next(Outcome outcome) const {
        return {scored(outcome).points, outcome == Outcome::Playing ? setter : guesser()};
    }

    bool operator==(const Score&) const = default;
};

} // namespace guesswork
